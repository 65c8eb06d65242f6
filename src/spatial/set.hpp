#pragma once

#include <cstdint>

#include "shapes/upright.hpp"
#include "support/simd.hpp"
#include "tree/layers.hpp"

namespace gamemath {

/// One number for each row. The storage must be readable up to a multiple of four rows.
struct Column {
  /// js/columns.js has the same numbers.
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

/// Circles or rectangles in columns. Circles keep their radius in `width`, and leave `height` at 0.
struct Set {
  int count = 0;
  bool round = false;
  Column x;
  Column y;
  Column width;
  Column height;
  Column layer = Column::of(1.0);
  Column mask = Column::of(kAllLayers);
  /// The caller's number for each row, if that is not its index.
  const std::int32_t* numbers = nullptr;

  [[nodiscard]] int numberOf(int row) const { return numbers != nullptr ? numbers[row] : row; }
  [[nodiscard]] [[gnu::always_inline]] Vec2 positionOf(int row) const { return {x[row], y[row]}; }
  [[nodiscard]] Layers layersOf(int row) const { return {layer.bitsAt(row), mask.bitsAt(row)}; }

  [[nodiscard]] Upright operator[](int row) const {
    return round ? Upright::circle(positionOf(row), width[row])
                 : Upright::rectangle(positionOf(row), {width[row], height[row]});
  }

  [[nodiscard]] bool hasUniformLayers() const {
    return layer.type == Column::Type::Uniform && mask.type == Column::Type::Uniform;
  }

  /// Whether no row's layer or mask needs a look for NaN or Infinity.
  [[nodiscard]] bool hasSoundLayers() const {
    return hasUniformLayers() && 0 * (layer.uniform + mask.uniform) == 0;
  }

  /// False for a row that holds NaN or Infinity; a failure for a negative radius.
  [[nodiscard]] bool isUsable(int row) const;
  /// A quick test that shows most rows to be usable, given the sum of a row's fields and its width.
  [[nodiscard]] bool isPlain(double sum, double rowWidth) const {
    return 0 * sum == 0 && rowWidth >= 0 && hasSoundLayers();
  }

  /// Which of four rows are usable, as a comparison would say. Rows past the end are not.
  [[nodiscard]] I32x4 usableAt(int row) const;

  /// Tells the first argument of a call from the second in a failure.
  int argument = 0;
};

}  // namespace gamemath
