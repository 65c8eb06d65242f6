#pragma once

#include <optional>

#include "collision/region.hpp"

namespace gamemath {

/// A ray's hit on a tile's box, if it is clean: more than `margin` from every corner and from the ray's
/// start, or at a start that is so deep inside. No other tile can tie with such a hit, or come before it.
///
/// It is `cast` with the doubtful cases left out, in the same arithmetic, so the two give the same bits.
[[gnu::always_inline]] inline std::optional<Hit> cleanHit(Vec2 start, Vec2 delta, Vec2 corner, Vec2 size,
                                                          double margin) {
  const F64x2 from{start.x, start.y};
  const F64x2 way{delta.x, delta.y};
  const F64x2 min{corner.x, corner.y};
  const F64x2 max = min + F64x2{size.x, size.y};
  const F64x2 back = from - min;
  const F64x2 forward = max - from;
  const F64x2 depth = lesser(forward, back);
  const auto both = [](I64x2 lanes) { return (lanes[0] & lanes[1]) != 0; };
  const auto axisOf = [](bool alongX) { return I64x2{0, -1} ^ -int(alongX); };
  const auto vectorOf = [](F64x2 lanes) { return Vec2{lanes[0], lanes[1]}; };

  if (both(depth > margin)) {
    const I64x2 axis = axisOf(depth[0] <= depth[1]);
    // In the very middle the normal is settled by the order of shapes.
    if (!both(~axis | (back != forward))) return std::nullopt;
    return Hit{0, start, vectorOf(axis ? (back > forward ? splat(1.0) : splat(-1.0)) : F64x2{}), true};
  }

  const double travel = length(delta);
  const F64x2 face = way > 0 ? min : max;
  const F64x2 toFace = way == 0 ? splat(-kInfinity) : (face - from) / (way / travel);
  const I64x2 axis = axisOf(toFace[0] > toFace[1]);
  const double t = greater(toFace, F64x2{toFace[1], toFace[0]})[0] / travel;
  const F64x2 point = from + way * t;
  if (!(t > 0 && t <= 1) || !both((axis ? -depth : lesser(point - min, max - point)) > margin))
    return std::nullopt;
  return Hit{t, vectorOf((axis ? face : point) + 0.0),
             vectorOf(axis ? (way > 0 ? splat(-1.0) : splat(1.0)) : F64x2{})};
}

}  // namespace gamemath
