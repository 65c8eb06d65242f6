#pragma once

#include "math/aabb.hpp"

namespace gamemath {

/// A circle or an axis-aligned rectangle, as a box plus a radius.
struct AxisAligned {
  Aabb core;
  double radius = 0;

  static AxisAligned circle(Vec2 centre, double radius) { return {{centre, centre}, radius}; }
  static AxisAligned rectangle(Vec2 corner, Vec2 size) { return {Aabb::between(corner, corner + size), 0}; }
};

/// Decides as aabbOverlap, circleOverlap and circleRectOverlap do, in the same arithmetic.
/// Rounding is monotonic, so a test of merged cores and largest radii never hides an overlap.
inline bool overlaps(const AxisAligned& a, const AxisAligned& b) {
  const double reach = a.radius + b.radius;
  return lengthSq(gapBetween(a.core, b.core)) < reach * reach || overlaps(a.core, b.core);
}

}  // namespace gamemath
