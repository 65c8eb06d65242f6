#pragma once

// 128-bit vectors as Clang's portable vector types, so that wasm and the native tests run one source.
// An intrinsic stands in only where Clang would take the portable form apart lane by lane.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __wasm__
#include <wasm_simd128.h>
#endif

namespace gamemath {

using F32x2 = float __attribute__((vector_size(8)));
using F32x4 = float __attribute__((vector_size(16)));
using F64x2 = double __attribute__((vector_size(16)));
using U8x16 = std::uint8_t __attribute__((vector_size(16)));
using I32x4 = std::int32_t __attribute__((vector_size(16)));
using U32x4 = std::uint32_t __attribute__((vector_size(16)));
using U64x2 = std::uint64_t __attribute__((vector_size(16)));
using I64x2 = decltype(F64x2{} < F64x2{});

constexpr I32x4 kLanes = {0, 1, 2, 3};
constexpr unsigned kAllLaneBits = 0b1111;

/// Adding this to a whole number leaves its low bits, in two's complement, in the mantissa.
constexpr double kIntegerBias = 0x1.8p52;

inline std::uint32_t lowBitsOf(double whole) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(whole + kIntegerBias));
}

constexpr int roundUpToLanes(int count) { return (count + 3) & ~3; }

template <class Vector>
Vector load(const void* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <class Vector>
void store(void* to, Vector lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline F32x4 splat(float value) { return F32x4{value, value, value, value}; }
inline I32x4 splat(std::int32_t value) { return I32x4{value, value, value, value}; }
inline F64x2 splat(double value) { return F64x2{value, value}; }

/// For scalars and vectors alike. If either is NaN, these return `a`.
template <class T>
T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
T greater(T a, T b) {
  return a < b ? b : a;
}

#ifdef __wasm__
// V8 makes a branch of a choice between two doubles, but not between two lanes.
template <>
inline double lesser(double a, double b) {
  return wasm_f64x2_extract_lane(wasm_f64x2_pmin(wasm_f64x2_splat(a), wasm_f64x2_splat(b)), 0);
}
template <>
inline double greater(double a, double b) {
  return wasm_f64x2_extract_lane(wasm_f64x2_pmax(wasm_f64x2_splat(a), wasm_f64x2_splat(b)), 0);
}
#endif

template <class T>
T magnitude(T value) {
  return __builtin_elementwise_abs(value);
}

template <class T>
T squareRoot(T value) {
  return __builtin_elementwise_sqrt(value);
}

/// Toward zero. It saturates, and gives 0 for NaN, so no input can trap.
inline int truncate(double value) {
#ifdef __wasm__
  return __builtin_wasm_trunc_saturate_s_i32_f64(value);
#else
  return std::isnan(value) ? 0 : static_cast<int>(lesser(greater(value, -0x1p31), 0x1p31 - 1));
#endif
}

/// One bit for each lane that is negative, as a true comparison is.
inline unsigned laneBits(I32x4 lanes) {
#ifdef __wasm__
  return wasm_i32x4_bitmask(lanes);
#else
  const I32x4 bits = (lanes < 0) & (1 << kLanes);
  return static_cast<unsigned>(__builtin_reduce_or(bits));
#endif
}

inline unsigned pairBits(I64x2 lanes) {
#ifdef __wasm__
  return wasm_i64x2_bitmask(std::bit_cast<v128_t>(lanes));
#else
  return unsigned{lanes[0] < 0} | unsigned{lanes[1] < 0} << 1;
#endif
}

/// Calls `action` with 0, 1, 2 and 3, without a loop.
template <class Action>
[[gnu::always_inline]] inline void forLanes(Action action) {
  action(0);
  action(1);
  action(2);
  action(3);
}

inline F64x2 widen(F32x2 lanes) { return __builtin_convertvector(lanes, F64x2); }

/// The two lanes as floats, followed by two zeros.
inline F32x4 narrow(F64x2 lanes) {
#ifdef __wasm__
  return std::bit_cast<F32x4>(wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(lanes)));
#else
  return __builtin_shufflevector(__builtin_convertvector(lanes, F32x2), F32x2{}, 0, 1, 2, 3);
#endif
}

inline F32x4 narrow(F64x2 low, F64x2 high) {
#ifdef __wasm__
  return std::bit_cast<F32x4>(wasm_i64x2_shuffle(narrow(low), narrow(high), 0, 2));
#else
  return __builtin_shufflevector(narrow(low), narrow(high), 0, 1, 4, 5);
#endif
}

/// Two comparisons of doubles as one of four lanes.
inline I32x4 narrow(I64x2 low, I64x2 high) {
  return __builtin_shufflevector(std::bit_cast<I32x4>(low), std::bit_cast<I32x4>(high), 0, 2, 4, 6);
}

inline void transpose(F32x4& a, F32x4& b, F32x4& c, F32x4& d) {
  const F32x4 abLow = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const F32x4 abHigh = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const F32x4 cdLow = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const F32x4 cdHigh = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  a = __builtin_shufflevector(abLow, cdLow, 0, 1, 4, 5);
  b = __builtin_shufflevector(abLow, cdLow, 2, 3, 6, 7);
  c = __builtin_shufflevector(abHigh, cdHigh, 0, 1, 4, 5);
  d = __builtin_shufflevector(abHigh, cdHigh, 2, 3, 6, 7);
}

/// For each set of lane bits, the byte shuffle that packs those lanes to the front.
alignas(16) inline constexpr auto kPackings = [] {
  std::array<std::array<std::uint8_t, 16>, 16> packings{};
  for (unsigned bits = 0; bits < 16; ++bits) {
    unsigned to = 0;
    for (unsigned from = 0; from < 16; ++from) {
      if (((bits >> (from / 4)) & 1U) != 0) packings[bits][to++] = static_cast<std::uint8_t>(from);
    }
  }
  return packings;
}();

/// Appends the lanes chosen by `bits` and returns how many they are. Always writes four.
inline int storePacked(std::int32_t* to, I32x4 lanes, unsigned bits) {
#ifdef __wasm__
  store(to, wasm_i8x16_swizzle(lanes, load<v128_t>(&kPackings[bits])));
#else
  store(to, __builtin_shufflevector(std::bit_cast<U8x16>(lanes), load<U8x16>(&kPackings[bits])));
#endif
  return std::popcount(bits);
}

}  // namespace gamemath
