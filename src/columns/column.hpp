#pragma once

#include <cmath>
#include <cstdint>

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
  double operator[](int row) const {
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
    return type == Type::Float32 ? load<F32x4>(floats() + row) : splat(static_cast<float>(uniform));
  }

  /// The low 32 bits, for layers and masks.
  [[nodiscard]] std::uint32_t bitsAt(int row) const {
    if (type == Type::Int32) return static_cast<std::uint32_t>(integers()[row]);
    return lowBitsOf((*this)[row]);
  }

  [[nodiscard]] bool isFiniteAt(int row) const { return type == Type::Int32 || std::isfinite((*this)[row]); }
};

}  // namespace gamemath
