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
  hull_.corners = shape.visitCore(
      [&](AxisAlignedCore core) { return ringOfBox(Aabb::between({}, core.size)); },
      [&](BoxCore core) { return ringOfBox(Aabb::between({}, core.size).moved(core.size * -0.5)); },
      [&](SegmentCore core) { return ringOfSegment(core.span); },
      [](const Polygon& core) { return core.cornersOf(core.hull); });
}

std::span<const Corner> ConvexParts::ringOfBox(const Aabb& box) {
  own_ = {{{box.min, {1, 0}},
           {{box.max.x, box.min.y}, {0, 1}},
           {box.max, {-1, 0}},
           {{box.min.x, box.max.y}, {0, -1}}}};
  return own_;
}

std::span<const Corner> ConvexParts::ringOfSegment(Vec2 span) {
  const Vec2 along = lengthSq(span) > 0 ? normalize(span) : Vec2{1, 0};
  own_ = {{{{}, along}, {span, perp(along)}, {span, -along}, {{}, -perp(along)}}};
  return own_;
}

Convex ConvexParts::piece(int index) const {
  assert(polygon_ != nullptr && index >= 0 && index < polygon_->pieces.count);
  return {polygon_->cornersOf(polygon_->pieces.in(polygon_)[index]), hull_.origin, hull_.turn};
}

}  // namespace gamemath
