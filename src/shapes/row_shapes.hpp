#pragma once

#include "columns/set.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

inline Shape shapeOf(const Set& set, int row) {
  return set.round ? Shape::circle(set.positionOf(row), set.width[row])
                   : Shape::rectangle(set.positionOf(row), {set.width[row], set.height[row]});
}

}  // namespace gamemath
