#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

struct Nearest {
  /// 0 if the shapes touch or overlap. Then both points are one that the shapes share.
  double distance = 0;
  Vec2 pointA;
  Vec2 pointB;
};

Nearest nearest(const Shape& a, const Shape& b);

/// Edges included.
bool contains(const Shape& shape, Vec2 point);

/// Shapes are solid, so a point inside is its own closest point.
Vec2 closestPoint(const Shape& shape, Vec2 point);

}  // namespace gamemath
