#pragma once

#include "math/rounded_box.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// Not for a polygon.
inline RoundedBox roundedBoxOf(const Shape& shape) {
  assert(shape.polygon == nullptr);
  const Vec2 half = shape.size / 2;
  RoundedBox box{shape.position, shape.kind == Shape::Kind::Box ? Vec2{} : half,
                 shape.turn,     greater(half, -half),
                 shape.radius,   shape.roundingError().extent};
  if (shape.kind == Shape::Kind::Capsule) {
    box.half = {length(half), 0};
    if (box.half.x > 0) box.turn = half / box.half.x;
  }
  return box;
}

}  // namespace gamemath
