#include "shapes/transformed.hpp"

#include "shapes/convex.hpp"
#include "support/failure.hpp"

namespace gamemath {

Shape transformed(const Shape& shape, const Mat2D& matrix, Buffer<Vec2>& outline) {
  using Kind = Shape::Kind;
  const Vec2 xAxis = matrix.applyLinear(shape.turn);
  const Vec2 yAxis = matrix.applyLinear(perp(shape.turn));
  const Vec2 stretch{length(xAxis), length(yAxis)};
  const double skew = std::abs(dot(xAxis, yAxis));
  if (shape.radius > 0 && (skew > kEvenStretch * stretch.x * stretch.y ||
                           std::abs(stretch.x - stretch.y) > kEvenStretch * stretch.x)) {
    fail(Failure::UnevenStretch);
  }
  Shape result{shape.kind, matrix.apply(shape.position), matrix.applyLinear(shape.size),
               shape.radius * stretch.x};
  if (shape.kind == Kind::Circle || shape.kind == Kind::Capsule) return result;

  if (shape.kind == Kind::Rectangle && ((xAxis.y == 0 && yAxis.x == 0) || (xAxis.x == 0 && yAxis.y == 0))) {
    return Shape::rectangle(result.position + lesser(result.size, Vec2{}),
                            greater(result.size, -result.size));
  }
  if (shape.polygon == nullptr &&
      (shape.radius > 0 || (stretch.x > 0 && skew <= kLeastTurn * stretch.x * stretch.y))) {
    return {Kind::Box,
            matrix.apply(centroid(shape)),
            {std::abs(shape.size.x) * stretch.x, std::abs(shape.size.y) * stretch.y},
            result.radius,
            normalize(xAxis)};
  }
  outline.clear();
  const auto add = [&](Vec2 point) { outline.push(xAxis * point.x + yAxis * point.y); };
  if (shape.polygon != nullptr) {
    for (int k = 0; k < shape.polygon->outline.count; ++k) add(shape.polygon->outline.in(shape.polygon)[k]);
  } else {
    const ConvexParts parts(shape);
    for (const Corner& corner : parts.hull().corners) add(corner.point);
  }
  return {Kind::Polygon, result.position};
}

}  // namespace gamemath
