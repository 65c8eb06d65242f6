#include "collision/simple_tests.hpp"

namespace gamemath {
namespace {

bool straddles(double sideA, double sideB) {
  return (sideA <= 0 && sideB >= 0) || (sideA >= 0 && sideB <= 0);
}

}  // namespace

// Each end is placed on a side of the other segment. Unlike a range test on the computed point or its
// parameter, that cannot lose a shared end or an axis-aligned crossing to rounding.
std::optional<Vec2> lineIntercept(Vec2 fromA, Vec2 toA, Vec2 fromB, Vec2 toB) {
  const Vec2 alongA = toA - fromA;
  const Vec2 alongB = toB - fromB;
  const double startSide = cross(alongB, fromA - fromB);
  const double endSide = cross(alongB, toA - fromB);
  if (cross(alongA, alongB) == 0 || startSide == endSide || !straddles(startSide, endSide) ||
      !straddles(cross(alongA, fromB - fromA), cross(alongA, toB - fromA))) {
    return std::nullopt;
  }
  const Aabb boundsA = Aabb::between(fromA, toA);
  const Aabb boundsB = Aabb::between(fromB, toB);
  // Along one line the sides are only rounding noise, so the bounds have to meet as well.
  if (gapBetween(boundsA, boundsB) != Vec2{}) return std::nullopt;
  if (endSide == 0) return toA;
  return boundsB.closestTo(lerp(fromA, toA, startSide / (startSide - endSide)));
}

}  // namespace gamemath
