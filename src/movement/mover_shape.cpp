#include "movement/mover_shape.hpp"

#include "collision/distance.hpp"
#include "shapes/convex.hpp"

namespace gamemath {
namespace {

double thicknessOf(const Shape& shape) {
  // A convex polygon's centroid is at least a third of its width from the rim, and it is at most twice its
  // reach long.
  if (const Polygon* polygon = shape.polygon)
    return polygon->area > 0 ? polygon->area / (6 * polygon->reach) : 0;
  if (shape.kind == Shape::Kind::Capsule) return shape.radius;
  return shape.radius + lesser(std::abs(shape.size.x), std::abs(shape.size.y)) / 2;
}

Vec2 placed(const Convex& ring, const Corner& corner) {
  return ring.origin + rotate(corner.point, ring.turn);
}

}  // namespace

MoverShape::MoverShape(const Shape& placed)
    : shape(placed.moved(-placed.position)),
      start(placed.position),
      bounds(gamemath::bounds(shape)),
      slop(moverSlop(placed.roundingError())),
      thickness(thicknessOf(shape)) {}

Vec2 MoverShape::centre() const {
  const Vec2 middle = centroid(shape);
  if (!shape.isConcave() || contains(shape, middle)) return middle;
  const Convex piece = ConvexParts(shape).piece(shape.polygon->pieces.count - 1);
  Vec2 sum;
  for (const Corner& corner : piece.corners) sum = sum + placed(piece, corner);
  return sum / static_cast<double>(piece.corners.size());
}

double MoverShape::reachFrom(Vec2 point, Vec2 direction) const {
  const ConvexParts parts(shape);
  double reach = -kInfinity;
  for (const Corner& corner : parts.hull().corners)
    reach = greater(reach, dot(placed(parts.hull(), corner) - point, direction));
  return reach + shape.radius;
}

Vec2 MoverShape::foot(Vec2 up) const {
  const ConvexParts parts(shape);
  const double lowest = shape.radius - reachFrom({}, -up);
  Aabb sole;
  for (const Corner& corner : parts.hull().corners) {
    const Vec2 point = placed(parts.hull(), corner);
    if (dot(point, up) <= lowest + slop) sole.include(point);
  }
  return sole.centre();
}

}  // namespace gamemath
