#pragma once

#include "math/axis_aligned.hpp"
#include "math/tolerance.hpp"
#include "shapes/polygon.hpp"
#include "support/assert.hpp"

namespace gamemath {

// The cores that a shape can have, besides a Polygon. Sizes may be negative.

/// From the shape's position. A circle's has no size.
struct AxisAlignedCore {
  Vec2 size;
};

/// Centred on the shape's position, and turned about it.
struct BoxCore {
  Vec2 size;
};

/// From the shape's position to its other end.
struct SegmentCore {
  Vec2 span;
};

/// Any shape: a core, grown by a radius.
struct Shape {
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
  static Shape rectangle(const Aabb& box) { return rectangle(box.min, box.size()); }

  /// Calls the one of `cases` that takes this shape's core. The switch has no default: a new kind does not
  /// compile until it is given a core here, and a new core does not until every caller has a case for it.
  template <class... Cases>
  [[nodiscard]] [[gnu::always_inline]] auto visitCore(Cases... cases) const {
    struct Visitor : Cases... {
      using Cases::operator()...;
    };
    const Visitor visitor{cases...};
    assert((kind == Kind::Polygon) == (polygon != nullptr));
    switch (kind) {
      case Kind::Circle:
      case Kind::Rectangle:
        return visitor(AxisAlignedCore{size});
      case Kind::Box:
        return visitor(BoxCore{size});
      case Kind::Capsule:
        return visitor(SegmentCore{size});
      case Kind::Polygon:
        if (polygon == nullptr) break;
        return visitor(*polygon);
    }
    __builtin_unreachable();
  }

  [[nodiscard]] bool isAxisAligned() const { return kind == Kind::Circle || kind == Kind::Rectangle; }
  [[nodiscard]] bool hasRotation() const { return kind == Kind::Box || kind == Kind::Polygon; }
  [[nodiscard]] bool isConcave() const { return polygon != nullptr && polygon->pieces.count > 0; }
  [[nodiscard]] bool isPoint() const { return polygon == nullptr && radius == 0 && size == Vec2{}; }
  /// Whether it has no area.
  [[nodiscard]] bool isFlat() const {
    return radius == 0 &&
           visitCore([](AxisAlignedCore core) { return core.size.x == 0 || core.size.y == 0; },
                     [](BoxCore core) { return core.size.x == 0 || core.size.y == 0; },
                     [](SegmentCore) { return true; }, [](const Polygon& core) { return core.area == 0; });
  }

  [[nodiscard]] AxisAligned axisAligned() const { return {Aabb::between(position, position + size), radius}; }

  /// What the shape's corners are relative to.
  [[nodiscard, gnu::always_inline]] Vec2 origin() const {
    return polygon != nullptr ? position + rotate(polygon->anchor, turn) : position;
  }

  [[nodiscard, gnu::always_inline]] RoundingError roundingError() const {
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

inline Vec2 centroid(const Shape& shape) {
  return shape.visitCore(
      [&](AxisAlignedCore core) { return shape.position + core.size / 2; },
      [&](BoxCore) { return shape.position; },
      [&](SegmentCore core) { return shape.position + core.span / 2; },
      [&](const Polygon& core) { return shape.origin() + rotate(core.centroid, shape.turn); });
}

struct Disc {
  Vec2 centre;
  double radius = 0;
};

/// A disc that holds the shape, about its centroid.
inline Disc boundingDisc(const Shape& shape) {
  return {centroid(shape), shape.polygon != nullptr ? shape.polygon->radiusAboutCentroid
                                                    : length(shape.size) / 2 + shape.radius};
}

/// A disc that holds the shape however it is turned. It does not read `turn`.
inline Disc boundingDiscAtAnyTurn(const Shape& shape) {
  return shape.polygon != nullptr ? Disc{shape.position, shape.polygon->radiusAboutPivot}
                                  : boundingDisc(shape);
}

}  // namespace gamemath
