#pragma once

#include "math/tolerance.hpp"

namespace gamemath {

/// Any shape but a polygon: a turned box, its core, grown by a radius. A capsule's core has no height, and a
/// circle's no size.
struct RoundedBox {
  /// The shape's own. The centre is kept apart from it, since their sum would be rounded far from the origin.
  Vec2 position;
  Vec2 toCentre;
  Vec2 turn{1, 0};
  Vec2 half;
  double radius = 0;
  /// The size by which the shape's tolerance goes.
  double extent = 0;

  friend bool operator==(const RoundedBox&, const RoundedBox&) = default;

  [[nodiscard]] RoundingError roundingError() const { return {largestPart(position), extent}; }

  /// Half the length of the core's shadow on a unit axis.
  [[nodiscard]] double halfAlong(Vec2 axis) const {
    return half.x * std::abs(dot(turn, axis)) + half.y * std::abs(cross(turn, axis));
  }

  /// 0 or less inside.
  [[nodiscard]] double gapTo(Vec2 point) const {
    const Vec2 local = unrotate(point - position - toCentre, turn);
    return length(greater(greater(local, -local) - half, Vec2{})) - radius;
  }
};

inline double touchTolerance(const RoundedBox& a, const RoundedBox& b) {
  return touchTolerance(a.roundingError(), b.roundingError());
}

}  // namespace gamemath
