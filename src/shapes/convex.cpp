#include "shapes/convex.hpp"

namespace gamemath {

Aabb Convex::boundsIn(Vec2 frameOrigin, Vec2 frameTurn) const {
  const Vec2 relativeTurn = unrotate(turn, frameTurn);
  const F64x2 xAxis{relativeTurn.x, relativeTurn.y};
  const F64x2 yAxis{-relativeTurn.y, relativeTurn.x};
  F64x2 low = splat(kInfinity);
  F64x2 high = -low;
  for (const Corner& corner : corners) {
    const F64x2 point = xAxis * corner.point.x + yAxis * corner.point.y;
    low = lesser(low, point);
    high = greater(high, point);
  }
  return Aabb{{low[0], low[1]}, {high[0], high[1]}}.grown(radius).moved(
      unrotate(origin - frameOrigin, frameTurn));
}

ConvexParts::ConvexParts(const Shape& shape)
    : polygon_(shape.polygon), hull_{{}, shape.origin(), shape.turn, shape.radius} {
  if (polygon_ != nullptr) {
    hull_.corners = {polygon_->corners.in(polygon_) + polygon_->hull.first,
                     std::size_t(polygon_->hull.count)};
  } else if (shape.kind == Shape::Kind::Capsule) {
    const Vec2 along = lengthSq(shape.size) > 0 ? normalize(shape.size) : Vec2{1, 0};
    own_ = {{{{}, along}, {shape.size, perp(along)}, {shape.size, -along}, {{}, -perp(along)}}};
    hull_.corners = own_;
  } else {
    const Aabb box =
        Aabb::between({}, shape.size).moved(shape.kind == Shape::Kind::Box ? shape.size * -0.5 : Vec2{});
    own_ = {{{box.min, {1, 0}},
             {{box.max.x, box.min.y}, {0, 1}},
             {box.max, {-1, 0}},
             {{box.min.x, box.max.y}, {0, -1}}}};
    hull_.corners = own_;
  }
}

Convex ConvexParts::piece(int index) const {
  const Piece ring = polygon_->pieces.in(polygon_)[index];
  return {{polygon_->corners.in(polygon_) + ring.first, std::size_t(ring.count)}, hull_.origin, hull_.turn};
}

}  // namespace gamemath
