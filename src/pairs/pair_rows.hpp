#pragma once

#include "shapes/rounded_boxes.hpp"
#include "shapes/row_shapes.hpp"

namespace gamemath {

/// The rows of one side of a search for pairs.
struct PairRows {
  /// The rows themselves if they are upright, and else the rectangles round them.
  Set bounds;
  /// Null for upright rows.
  const RoundedBox* boxes = nullptr;

  /// The box of an upright row is made in `room`.
  [[nodiscard]] const RoundedBox& boxOf(int row, RoundedBox& room) const {
    return boxes != nullptr ? boxes[row] : room = roundedBoxOf(uprightShapeOf(bounds, row));
  }
};

}  // namespace gamemath
