#pragma once

#include "columns/set.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// For a set of circles or rectangles.
inline Shape uprightShapeOf(const Set& set, int row) {
  return set.round ? Shape::circle(set.positionOf(row), set.width[row])
                   : Shape::rectangle(set.positionOf(row), {set.width[row], set.height[row]});
}

/// For a set of boxes or capsules.
Shape turnedShapeOf(const Set& set, int row);

inline Shape shapeOf(const Set& set, int row) {
  return set.isTurned() ? turnedShapeOf(set, row) : uprightShapeOf(set, row);
}

}  // namespace gamemath
