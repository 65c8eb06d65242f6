#pragma once

#include <cmath>
#include <cstdint>

#include "support/assert.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// One number for each row. The storage must be readable up to a multiple of four rows.
struct Column {
  enum class Type : std::uint8_t { Uniform, Float32, Float64, Int32 };

  Type type = Type::Uniform;
  void* data = nullptr;
  double uniform = 0;

  static Column of(double value) { return {Type::Uniform, nullptr, value}; }
  static Column of(float* values) { return {Type::Float32, values}; }
  static Column of(double* values) { return {Type::Float64, values}; }
  static Column of(std::int32_t* values) { return {Type::Int32, values}; }

  [[nodiscard]] float* floats() const { return static_cast<float*>(data); }
  [[nodiscard]] double* doubles() const { return static_cast<double*>(data); }
  [[nodiscard]] std::int32_t* integers() const { return static_cast<std::int32_t*>(data); }

  /// Not for Int32, which only layers and masks use.
  [[gnu::always_inline]] double operator[](int row) const {
    assert(type != Type::Int32);
    if (type == Type::Float32) return floats()[row];
    return type == Type::Float64 ? doubles()[row] : uniform;
  }

  void set(int row, double value) const {
    if (type == Type::Float32)
      floats()[row] = static_cast<float>(value);
    else
      doubles()[row] = value;
  }

  /// This row and the next.
  [[nodiscard]] F64x2 pairAt(int row) const {
    if (type == Type::Float32) return widen(load<F32x2>(floats() + row));
    return type == Type::Float64 ? load<F64x2>(doubles() + row) : splat(uniform);
  }

  [[nodiscard]] bool fitsFloats() const {
    return type == Type::Float32 || (type == Type::Uniform && static_cast<float>(uniform) == uniform);
  }

  /// This row and the next three, if the column fitsFloats.
  [[nodiscard]] F32x4 quadAt(int row) const {
    assert(fitsFloats());
    return type == Type::Float32 ? load<F32x4>(floats() + row) : splat(static_cast<float>(uniform));
  }

  /// Four rows less `origin`, rounded to floats. `origin` must be a float itself, so that the result is
  /// rounded only once, and is good to 24 bits however far out the rows are.
  [[nodiscard]] [[gnu::always_inline]] F32x4 offsetsAt(int row, double origin) const {
    if (type == Type::Float32) return load<F32x4>(floats() + row) - static_cast<float>(origin);
    if (type != Type::Float64) return splat(static_cast<float>(uniform - origin));
    return narrow(load<F64x2>(doubles() + row) - origin, load<F64x2>(doubles() + row + 2) - origin);
  }

  /// The same for any four rows.
  [[nodiscard]] [[gnu::always_inline]] F32x4 offsetsOf(const std::int32_t* rows, double origin) const {
    if (type == Type::Float32) {
      const float* from = floats();
      return F32x4{from[rows[0]], from[rows[1]], from[rows[2]], from[rows[3]]} - static_cast<float>(origin);
    }
    if (type != Type::Float64) return splat(static_cast<float>(uniform - origin));
    const double* from = doubles();
    return narrow(F64x2{from[rows[0]], from[rows[1]]} - origin, F64x2{from[rows[2]], from[rows[3]]} - origin);
  }

  /// The low 32 bits, for layers and masks.
  [[nodiscard]] std::uint32_t bitsAt(int row) const {
    if (type == Type::Int32) return static_cast<std::uint32_t>(integers()[row]);
    return lowBitsOf((*this)[row]);
  }

  /// `bitsAt` for this row and the next three.
  [[nodiscard]] [[gnu::always_inline]] U32x4 bitsOfQuad(int row) const {
    if (type == Type::Int32) return load<U32x4>(integers() + row);
    if (type == Type::Uniform) return U32x4{} + lowBitsOf(uniform);
    return __builtin_shufflevector(std::bit_cast<U32x4>(pairAt(row) + kIntegerBias),
                                   std::bit_cast<U32x4>(pairAt(row + 2) + kIntegerBias), 0, 2, 4, 6);
  }

  /// `bitsAt` for any four rows.
  [[nodiscard]] [[gnu::always_inline]] U32x4 bitsOf(I32x4 rows) const {
    if (type != Type::Int32) return U32x4{bitsAt(rows[0]), bitsAt(rows[1]), bitsAt(rows[2]), bitsAt(rows[3])};
    const std::int32_t* from = integers();
    return std::bit_cast<U32x4>(I32x4{from[rows[0]], from[rows[1]], from[rows[2]], from[rows[3]]});
  }

  [[nodiscard]] bool isFiniteAt(int row) const { return type == Type::Int32 || std::isfinite((*this)[row]); }

  /// For each of four rows, 0 if it is finite and NaN if not, which is what multiplying by 0 gives.
  [[nodiscard]] [[gnu::always_inline]] F32x4 poisonAt(int row) const {
    if (type == Type::Float32) return load<F32x4>(floats() + row) * 0;
    if (type == Type::Float64) return narrow(pairAt(row) * 0, pairAt(row + 2) * 0);
    return type == Type::Int32 ? F32x4{} : splat(static_cast<float>(uniform * 0));
  }
};

}  // namespace gamemath
