#pragma once

#include "math/scalar.hpp"
#include "math/vec2.hpp"

namespace gamemath {

inline double toRad(double degrees) { return degrees / 180 * kPi; }
inline double toDeg(double radians) { return radians / kPi * 180; }
inline double normalizeAngle(double a) { return wrap(a, -kPi, kPi); }
inline double normalizeAnglePositive(double a) { return wrap(a, 0, kTurn); }
inline double angleDelta(double from, double to) { return normalizeAngle(to - from); }
inline double lerpAngle(double a, double b, double t) { return a + angleDelta(a, b) * t; }
inline Vec2 rotatePoint(Vec2 point, Vec2 centre, double turn) {
  return centre + rotate(point - centre, turn);
}

}  // namespace gamemath
