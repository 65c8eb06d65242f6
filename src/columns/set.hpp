#pragma once

#include <cstdint>

#include "columns/column.hpp"
#include "columns/layers.hpp"
#include "math/axis_aligned.hpp"

namespace gamemath {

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

  [[nodiscard]] AxisAligned operator[](int row) const {
    return round ? AxisAligned::circle(positionOf(row), width[row])
                 : AxisAligned::rectangle(positionOf(row), {width[row], height[row]});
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
