#pragma once

#include "collision/region.hpp"

namespace gamemath {

/// The points with dot(normal, point) <= offset.
struct HalfPlane {
  Vec2 normal;
  double offset = 0;

  [[nodiscard]] double depthOf(Vec2 point) const { return offset - dot(normal, point); }
};

/// A part of a region's boundary: a straight side, or an arc of less than half a turn round a corner.
/// A side's parameter is the distance along it. An arc's is the sine of the angle from its middle, which
/// needs no trigonometry.
struct BoundaryCurve {
  /// A side's start, or an arc's centre.
  Vec2 base;
  /// Unit length: along a side, or from an arc's centre to its middle.
  Vec2 axis;
  /// 0 for a side.
  double radius = 0;

  [[nodiscard]] Vec2 pointAt(double t) const;
  /// The parameter within `range` of the point that is nearest to the origin.
  [[nodiscard]] double nearestToOrigin(Interval range) const;

  // Each gives the unbroken range about `t` in which the curve is inside something that holds its point at t.

  [[nodiscard]] Interval rangeInside(const HalfPlane& plane, double t) const;
  [[nodiscard]] Interval rangeInsideDisc(Vec2 centre, double discRadius, double t) const;
  /// For a disc about the point at `t` itself. This one may fall short.
  [[nodiscard]] Interval rangeWithin(double distance, double t) const;

 private:
  [[nodiscard]] Vec2 directionAt(double t) const;
  [[nodiscard]] Interval arcRangeOutsideCap(Vec2 pole, double cosine, double sine, double t) const;
};

}  // namespace gamemath
