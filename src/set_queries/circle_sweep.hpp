#pragma once

#include "collision/axis_aligned_pair.hpp"

namespace gamemath {

/// `sweep` for two circles, to the last bit but for the point, which is left unset. `way` and `travel` are
/// the direction and length of `delta`. It takes the general steps with all that cannot happen to two circles
/// left out, and hands every case that is near a tie to the general code.
[[gnu::always_inline]] inline std::optional<Hit> sweepCircles(Vec2 from, double radius, Vec2 delta, Vec2 way,
                                                              double travel, Vec2 centre,
                                                              double otherRadius) {
  // The general code takes a hit at the very top, bottom or side of a circle for one on a flat face. Such a
  // hit has a normal this close to an axis, as long as the circles are not this small for their distance.
  constexpr double kNearAxis = 1e-4;
  constexpr double kLeastSizeByDistance = 1e-6;

  const Vec2 offset = centre - from;
  const double reach = radius + otherRadius;
  const double apartSq = lengthSq(offset);
  if (apartSq < reach * reach) {
    if (apartSq > 0)
      return Hit{.normal = withoutNegativeZero(-offset / std::sqrt(apartSq)), .startedInside = true};
  } else {
    if (travel == 0 || reach == 0) return std::nullopt;
    const RoundingError rounding{greater(largestPart(from), largestPart(centre)), reach};
    const double margin = rounding.margin();
    const double aside = std::abs(cross(way, offset));
    if (aside > reach + margin) return std::nullopt;
    const Entry entry = discEntry(offset, reach, way);
    const bool isClear = aside < reach - margin && apartSq > (reach + margin) * (reach + margin) &&
                         entry.distance > 0 && entry.distance < travel &&
                         -dot(entry.normal, delta) > margin &&
                         lesser(std::abs(entry.normal.x), std::abs(entry.normal.y)) > kNearAxis &&
                         reach > kLeastSizeByDistance * entry.distance;
    if (isClear) {
      Hit hit{.t = entry.distance / travel, .normal = withoutNegativeZero(entry.normal)};
      [[clang::always_inline]] backOff(hit, delta, rounding.bound(), [&](Vec2 shift) {
        return distanceSq(from + shift, centre) < reach * reach;
      });
      return hit;
    }
  }
  return axis_aligned::cast(Shape::circle(from, radius), delta, Shape::circle(centre, otherRadius),
                            Touch::Misses);
}

}  // namespace gamemath
