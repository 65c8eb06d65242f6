#pragma once

// Work on four rows or pairs at a time, with one in each lane.

#include <cfloat>

#include "support/held.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// Four vectors.
struct Vec2x4 {
  F32x4 x;
  F32x4 y;
};

inline Vec2x4 operator+(Vec2x4 a, Vec2x4 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2x4 operator*(Vec2x4 v, F32x4 s) { return {v.x * s, v.y * s}; }
inline Vec2x4 operator-(Vec2x4 a, Vec2x4 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2x4 perp(Vec2x4 v) { return {-v.y, v.x}; }
inline F32x4 dot(Vec2x4 a, Vec2x4 b) { return a.x * b.x + a.y * b.y; }
inline Vec2x4 limit(Vec2x4 v, F32x4 max) {
  return v * lesser(splat(1.0F), max / (squareRoot(dot(v, v)) + FLT_MIN));
}

/// The lanes that pass a comparison, and zero for the rest.
inline F32x4 where(I32x4 passes, F32x4 lanes) {
  return std::bit_cast<F32x4>(passes & std::bit_cast<I32x4>(lanes));
}

inline F32x4 gather(const float* values, const std::int32_t* rows) {
  return F32x4{values[rows[0]], values[rows[1]], values[rows[2]], values[rows[3]]};
}

/// From {x, y, x, y} twice.
inline Vec2x4 unzip(F32x4 low, F32x4 high) {
  return {__builtin_shufflevector(low, high, 0, 2, 4, 6), __builtin_shufflevector(low, high, 1, 3, 5, 7)};
}

/// Four records of four fields, as four fields of four records, or the other way round.
inline std::array<F32x4, 4> transposed(F32x4 a, F32x4 b, F32x4 c, F32x4 d) {
  transpose(a, b, c, d);
  return {a, b, c, d};
}

inline std::array<F32x4, 4> fieldsOf(const F32x4* records, const std::int32_t* rows) {
  return transposed(records[rows[0]], records[rows[1]], records[rows[2]], records[rows[3]]);
}

inline std::array<F32x4, 4> fieldsOf(const F32x4* records) {
  return transposed(records[0], records[1], records[2], records[3]);
}

/// Each of some constants in all four lanes, held for a loop.
template <class... Numbers>
std::array<F32x4, sizeof...(Numbers)> heldLanes(Numbers... numbers) {
  return {held(splat(static_cast<float>(numbers)))...};
}

}  // namespace gamemath
