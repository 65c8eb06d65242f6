#include "shapes/shape.hpp"

#include "shapes/convex.hpp"

namespace gamemath {

bool precedes(const Shape& a, const Shape& b) {
  if (a.position.x != b.position.x) return a.position.x < b.position.x;
  const auto keyOf = [](const Shape& shape) {
    const Vec2 size = shape.polygon != nullptr ? shape.polygon->anchor + shape.polygon->centroid : shape.size;
    return std::array{shape.position.y,
                      double(shape.kind),
                      shape.radius,
                      size.x,
                      size.y,
                      shape.turn.x,
                      shape.turn.y,
                      area(shape),
                      shape.roundingError().extent};
  };
  return std::ranges::lexicographical_compare(keyOf(a), keyOf(b));
}

Aabb bounds(const Shape& shape) {
  const auto ofEnds = [&] { return shape.axisAligned().core.grown(shape.radius); };
  const auto ofCorners = [&] { return ConvexParts(shape).hull().boundsIn({}, {1, 0}); };
  return shape.visitCore([&](AxisAlignedCore) { return ofEnds(); }, [&](BoxCore) { return ofCorners(); },
                         [&](SegmentCore) { return ofEnds(); }, [&](const Polygon&) { return ofCorners(); });
}

double area(const Shape& shape) {
  // A box, a strip along each of its sides, and a disc shared among its corners.
  const auto ofRoundedBox = [radius = shape.radius](Vec2 size) {
    const Vec2 sides = greater(size, -size);
    return sides.x * sides.y + radius * (2 * (sides.x + sides.y) + kPi * radius);
  };
  return shape.visitCore([&](AxisAlignedCore core) { return ofRoundedBox(core.size); },
                         [&](BoxCore core) { return ofRoundedBox(core.size); },
                         [&](SegmentCore core) { return ofRoundedBox({length(core.span), 0}); },
                         [](const Polygon& core) { return core.area; });
}

}  // namespace gamemath
