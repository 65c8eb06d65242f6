#include "shapes/transformed.hpp"

#include "shapes/convex.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

/// What a matrix makes of a shape's own two axes.
struct Axes {
  Vec2 x;
  Vec2 y;

  [[nodiscard]] Vec2 stretch() const { return {length(x), length(y)}; }
  /// Whether the cosine of the angle between them is within `tolerance` of 0.
  [[nodiscard]] bool arePerpendicular(double tolerance) const {
    return std::abs(dot(x, y)) <= tolerance * length(x) * length(y);
  }
  [[nodiscard]] bool keepCirclesRound() const {
    return arePerpendicular(kEvenStretch) && std::abs(length(x) - length(y)) <= kEvenStretch * length(x);
  }
  [[nodiscard]] bool areAxisAligned() const { return (x.y == 0 && y.x == 0) || (x.x == 0 && y.y == 0); }
  [[nodiscard]] Vec2 apply(Vec2 point) const { return x * point.x + y * point.y; }
};

}  // namespace

Shape transformed(const Shape& shape, const Mat2D& matrix, Buffer<Vec2>& outline) {
  using Kind = Shape::Kind;
  const Axes axes{matrix.applyLinear(shape.turn), matrix.applyLinear(perp(shape.turn))};
  if (shape.radius > 0 && !axes.keepCirclesRound()) fail(failures::kUnevenStretch);
  const Vec2 stretch = axes.stretch();
  const Vec2 position = matrix.apply(shape.position);
  const double radius = shape.radius * stretch.x;
  outline.clear();

  const auto ofBox = [&](Vec2 size) -> Shape {
    if (shape.radius > 0 || (stretch.x > 0 && axes.arePerpendicular(kLeastTurn))) {
      return {Kind::Box,
              matrix.apply(centroid(shape)),
              {std::abs(size.x) * stretch.x, std::abs(size.y) * stretch.y},
              radius,
              normalize(axes.x)};
    }
    const ConvexParts parts(shape);
    for (const Corner& corner : parts.hull().corners) outline.push(axes.apply(corner.point));
    return {Kind::Polygon, position};
  };
  return shape.visitCore(
      [&](AxisAlignedCore core) {
        if (shape.kind == Kind::Circle) return Shape::circle(position, radius);
        if (!axes.areAxisAligned()) return ofBox(core.size);
        const Vec2 size = matrix.applyLinear(core.size);
        return Shape::rectangle(position + lesser(size, Vec2{}), greater(size, -size));
      },
      [&](BoxCore core) { return ofBox(core.size); },
      [&](SegmentCore core) { return Shape{Kind::Capsule, position, matrix.applyLinear(core.span), radius}; },
      [&](const Polygon& core) {
        for (const Vec2 point : core.points()) outline.push(axes.apply(point));
        return Shape{Kind::Polygon, position};
      });
}

}  // namespace gamemath
