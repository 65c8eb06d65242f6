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
  if (shape.kind != Shape::Kind::Box && shape.polygon == nullptr)
    return shape.axisAligned().core.grown(shape.radius);
  return ConvexParts(shape).hull().boundsIn({}, {1, 0});
}

double area(const Shape& shape) {
  if (shape.polygon != nullptr) return shape.polygon->area;
  const Vec2 core =
      shape.kind == Shape::Kind::Capsule ? Vec2{length(shape.size), 0} : greater(shape.size, -shape.size);
  return core.x * core.y + shape.radius * (2 * (core.x + core.y) + kPi * shape.radius);
}

Vec2 centroid(const Shape& shape) {
  if (shape.polygon != nullptr) return shape.origin() + rotate(shape.polygon->centroid, shape.turn);
  return shape.kind == Shape::Kind::Box ? shape.position : shape.position + shape.size / 2;
}

}  // namespace gamemath
