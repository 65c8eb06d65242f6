#include "collision/boundary_curve.hpp"

namespace gamemath {
namespace {

constexpr Interval kEverywhere{-kInfinity, kInfinity};

/// The other leg of a right triangle, or 0 if there is none.
double otherLeg(double hypotenuse, double leg) {
  return std::sqrt(greater((hypotenuse - leg) * (hypotenuse + leg), 0.0));
}

}  // namespace

Vec2 BoundaryCurve::directionAt(double t) const { return rotate({otherLeg(1, t), t}, axis); }

Vec2 BoundaryCurve::pointAt(double t) const {
  return base + (radius == 0 ? axis * t : directionAt(t) * radius);
}

double BoundaryCurve::nearestToOrigin(Interval range) const {
  if (radius == 0) return clamp(-dot(base, axis), range.min, range.max);
  const Vec2 toOrigin = normalize(unrotate(-base, axis));
  if (toOrigin.x > 0 && between(toOrigin.y, range.min, range.max)) return toOrigin.y;
  return dot(directionAt(range.min), base) <= dot(directionAt(range.max), base) ? range.min : range.max;
}

// A half-plane or a disc leaves out one cap of the arc's circle: the directions within some angle of a pole.
// Going forward, the arc ends where that cap begins, and going back, where it ends. A crossing that rounding
// has put just on the wrong side of `t` is known by the side on which the pole lies.
Interval BoundaryCurve::arcRangeOutsideCap(Vec2 pole, double cosine, double sine, double t) const {
  if (cosine >= 1) return kEverywhere;
  const Vec2 localPole = unrotate(pole, axis);
  const Vec2 capStart = rotate({cosine, -sine}, localPole);
  const Vec2 capEnd = rotate({cosine, sine}, localPole);
  const bool poleAhead = cross(directionAt(t), pole) > 0;
  return {capEnd.x > 0 && (capEnd.y <= t || !poleAhead) ? capEnd.y : -kInfinity,
          capStart.x > 0 && (capStart.y >= t || poleAhead) ? capStart.y : kInfinity};
}

Interval BoundaryCurve::rangeInside(const HalfPlane& plane, double t) const {
  const double depth = plane.depthOf(base);
  if (radius > 0) return arcRangeOutsideCap(plane.normal, depth / radius, otherLeg(1, depth / radius), t);
  const double rate = dot(plane.normal, axis);
  if (rate == 0) return kEverywhere;
  return rate > 0 ? Interval{-kInfinity, depth / rate} : Interval{depth / rate, kInfinity};
}

Interval BoundaryCurve::rangeInsideDisc(Vec2 centre, double discRadius, double t) const {
  const Vec2 away = base - centre;
  if (radius == 0) {
    const double halfChord = otherLeg(discRadius, cross(axis, away));
    return {-dot(axis, away) - halfChord, -dot(axis, away) + halfChord};
  }
  const double apart = length(away);
  if (apart == 0) return kEverywhere;
  // The law of cosines, in the triangle of the two centres and a crossing.
  const double cosine = ((discRadius - radius) * (discRadius + radius) / apart - apart) / (2 * radius);
  return arcRangeOutsideCap(away / apart, cosine, otherLeg(1, cosine), t);
}

Interval BoundaryCurve::rangeWithin(double distance, double t) const {
  // No corner turns by more than 139 degrees, and within half of that an angle grows less than three times
  // as fast as its sine.
  const double step = radius == 0 ? distance : distance / (3 * radius);
  return {t - step, t + step};
}

}  // namespace gamemath
