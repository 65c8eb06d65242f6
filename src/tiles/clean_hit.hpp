#pragma once

#include "support/simd.hpp"

namespace gamemath {

/// Two rays, and a tile's box for each, along one axis.
struct RaysOnAxis {
  F64x2 from;
  F64x2 delta;
  F64x2 min;
  F64x2 max;
};

/// Where two rays hit their boxes. The rest of a lane means nothing unless it is `clean`.
struct CleanHits {
  I64x2 clean;
  I64x2 startedInside;
  F64x2 t;
  F64x2 x;
  F64x2 y;
  F64x2 normalX;
  F64x2 normalY;
};

/// A hit on a tile is clean if it is more than `margin` from every corner and from the ray's start, or if the
/// ray starts so deep inside. No tile that the ray comes to later can tie with such a hit.
///
/// This is `cast` with the doubtful cases left out, in the same arithmetic, so the two give the same bits.
[[gnu::always_inline]] inline CleanHits cleanHits(const RaysOnAxis& x, const RaysOnAxis& y, F64x2 margin) {
  constexpr F64x2 kZero{};
  const F64x2 travel = squareRoot(x.delta * x.delta + y.delta * y.delta);
  struct Approach {
    /// Of the start, in the box's shadow; negative outside it.
    F64x2 depth;
    /// Positive if the start is nearer to `max`.
    F64x2 lean;
    /// The side that the ray comes to first, and how far it has gone by then.
    F64x2 side;
    F64x2 distance;
  };
  const auto approachOn = [&](const RaysOnAxis& axis) {
    const F64x2 back = axis.from - axis.min;
    const F64x2 forward = axis.max - axis.from;
    const F64x2 side = axis.delta > kZero ? axis.min : axis.max;
    const F64x2 distance = (side - axis.from) / (axis.delta / travel);
    return Approach{lesser(forward, back), back - forward, side, axis.delta == kZero ? kZero : distance};
  };
  const Approach onX = approachOn(x);
  const Approach onY = approachOn(y);

  const I64x2 inside = lesser(onX.depth, onY.depth) > margin;
  const I64x2 alongX = inside ? onX.depth <= onY.depth : onX.distance > onY.distance;
  const F64x2 t = inside ? kZero : greater(onX.distance, onY.distance) / travel;
  const F64x2 atX = x.from + x.delta * t;
  const F64x2 atY = y.from + y.delta * t;
  const F64x2 clearance = alongX ? lesser(-onX.depth, lesser(atY - y.min, y.max - atY))
                                 : lesser(-onY.depth, lesser(atX - x.min, x.max - atX));
  const F64x2 outward = inside ? (alongX ? onX.lean : onY.lean) : -(alongX ? x.delta : y.delta);
  const F64x2 normal = __builtin_elementwise_copysign(splat(1.0), outward);
  // In the very middle of a box, the normal is settled by the order of shapes.
  const I64x2 clean = inside ? outward != kZero : (t > kZero) & (t <= 1) & (clearance > margin);
  return {clean,
          inside,
          t,
          inside ? x.from : (alongX ? onX.side : atX) + kZero,
          inside ? y.from : (alongX ? atY : onY.side) + kZero,
          alongX ? normal : kZero,
          alongX ? kZero : normal};
}

}  // namespace gamemath
