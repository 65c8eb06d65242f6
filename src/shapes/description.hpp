#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

inline Vec2 turnOf(double rotation) { return rotation != 0 ? fromAngle(rotation) : Vec2{1, 0}; }

/// A shape in the caller's terms: turned by an angle and, if `rounded`, with corners cut within its size.
struct ShapeDescription {
  Shape::Kind kind = Shape::Kind::Circle;
  /// For a box or a rectangle: `radius` rounds its corners.
  bool rounded = false;
  Vec2 position;
  Vec2 size;
  double radius = 0;
  double rotation = 0;
  const Polygon* polygon = nullptr;

  static ShapeDescription of(const Shape& shape) {
    const bool rounded = shape.kind == Shape::Kind::Box && shape.radius > 0;
    const Vec2 size = rounded ? shape.size + Vec2{2, 2} * shape.radius : shape.size;
    return {shape.kind, rounded, shape.position, size, shape.radius, angle(shape.turn), shape.polygon};
  }

  /// From `position` to the shape's own. A rounded rectangle becomes a box, which is placed by its centre.
  [[nodiscard]] Vec2 pivot() const { return rounded && kind == Shape::Kind::Rectangle ? size / 2 : Vec2{}; }

  [[nodiscard]] Shape shape() const { return shapeTurnedBy(turnOf(rotation)); }

  /// For a caller that has the cosine and sine of the rotation already, or has no need of them.
  [[nodiscard]] Shape shapeTurnedBy(Vec2 turn) const {
    if (!rounded) return {kind, position, size, radius, turn, polygon};
    const Vec2 outer{std::abs(size.x), std::abs(size.y)};
    const double inset = lesser(radius, lesser(outer.x, outer.y) / 2);
    const Vec2 centre = kind == Shape::Kind::Rectangle ? position + pivot() : position;
    return {Shape::Kind::Box, centre, outer - Vec2{2, 2} * inset, inset, turn};
  }
};

/// The bounds as a rectangle. That of a circle or a rectangle has its size exactly, wherever it is.
inline ShapeDescription boundingRectangle(const Shape& shape) {
  const Aabb box = bounds(shape);
  const Vec2 size =
      shape.isAxisAligned() ? greater(shape.size, -shape.size) + Vec2{2, 2} * shape.radius : box.size();
  return {.kind = Shape::Kind::Rectangle, .position = box.min, .size = size};
}

}  // namespace gamemath
