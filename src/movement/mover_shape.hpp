#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

/// Whether a shape is an axis-aligned box grown by a radius, as a level or upright capsule is too.
inline bool isRoundBox(const Shape& shape) {
  return shape.isAxisAligned() ||
         (shape.kind == Shape::Kind::Capsule && (shape.size.x == 0 || shape.size.y == 0));
}

/// What a move needs to know of the shape that makes it. Points are relative to the shape's position.
struct MoverShape {
  explicit MoverShape(const Shape& placed);

  [[nodiscard]] Shape at(Vec2 position) const { return shape.moved(position); }
  [[nodiscard]] double size() const { return largestPart(bounds.size()); }
  /// The centroid, or that of a piece if a concave shape does not hold its own.
  [[nodiscard]] Vec2 centre() const;
  /// How far the shape reaches from a point along a unit direction.
  [[nodiscard]] double reachFrom(Vec2 point, Vec2 direction) const;
  /// The middle of the lowest part of the core, which is the shape without its radius.
  [[nodiscard]] Vec2 foot(Vec2 up) const;

  /// At (0, 0).
  Shape shape;
  Vec2 start;
  Aabb bounds;
  double slop;
  /// Half of the least width. For a polygon it is an estimate on the low side.
  double thickness;
};

}  // namespace gamemath
