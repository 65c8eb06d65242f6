#pragma once

#include "math/axis_aligned.hpp"
#include "math/tolerance.hpp"
#include "shapes/polygon.hpp"

namespace gamemath {

/// Any shape: a core, grown by a radius.
struct Shape {
  /// js/shape-reader.js has the same numbers.
  enum class Kind : std::uint8_t { Circle, Rectangle, Box, Capsule, Polygon };

  Kind kind = Kind::Circle;
  Vec2 position;
  /// A rectangle's or a box's size, or the way from a capsule's first end to its second.
  Vec2 size;
  double radius = 0;
  /// The cosine and sine of a box's or a polygon's rotation.
  Vec2 turn{1, 0};
  const Polygon* polygon = nullptr;

  static Shape circle(Vec2 centre, double radius) { return {Kind::Circle, centre, {}, radius}; }
  static Shape rectangle(Vec2 corner, Vec2 size) { return {Kind::Rectangle, corner, size}; }

  [[nodiscard]] bool isAxisAligned() const { return kind <= Kind::Rectangle; }
  [[nodiscard]] bool isConcave() const { return polygon != nullptr && polygon->pieces.count > 0; }
  [[nodiscard]] bool isPoint() const { return polygon == nullptr && radius == 0 && size == Vec2{}; }
  [[nodiscard]] bool isFlat() const {
    if (polygon != nullptr) return polygon->area == 0;
    return radius == 0 && (kind == Kind::Capsule || size.x == 0 || size.y == 0);
  }

  [[nodiscard]] AxisAligned axisAligned() const { return {Aabb::between(position, position + size), radius}; }

  /// What the shape's corners are relative to.
  [[nodiscard]] Vec2 origin() const {
    return polygon != nullptr ? position + rotate(polygon->anchor, turn) : position;
  }

  [[nodiscard]] RoundingError roundingError() const {
    if (polygon != nullptr) return {largestPart(position) + largestPart(polygon->anchor), polygon->reach};
    return {largestPart(position), largestPart(size) + radius};
  }

  [[nodiscard]] Shape moved(Vec2 by) const {
    Shape result = *this;
    result.position = position + by;
    return result;
  }
};

inline double touchTolerance(const Shape& a, const Shape& b) {
  return touchTolerance(a.roundingError(), b.roundingError());
}

/// An order of shapes that settles ties, so that swapping two shapes always flips their normal.
bool precedes(const Shape& a, const Shape& b);

Aabb bounds(const Shape& shape);
/// For trees and filters: holds whatever a query may find touching the shape.
inline Aabb looseBounds(const Shape& shape) { return bounds(shape).grown(shape.roundingError().margin()); }
double area(const Shape& shape);
Vec2 centroid(const Shape& shape);

}  // namespace gamemath
