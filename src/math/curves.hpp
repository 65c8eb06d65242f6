#pragma once

#include "math/vec2.hpp"

namespace gamemath {

// T is a number or a Vec2.

template <class T>
T quadBezier(T p0, T p1, T p2, double t) {
  const double u = 1 - t;
  return p0 * (u * u) + p1 * (2 * u * t) + p2 * (t * t);
}

template <class T>
T cubicBezier(T p0, T p1, T p2, T p3, double t) {
  const double u = 1 - t;
  return p0 * (u * u * u) + p1 * (3 * u * u * t) + p2 * (3 * u * t * t) + p3 * (t * t * t);
}

/// Uniform, from p1 to p2: the chord, plus a bend that is zero at both ends.
template <class T>
T catmullRom(T p0, T p1, T p2, T p3, double t) {
  const double u = 1 - t;
  return p1 * u + p2 * t + ((p1 * 2 - p0 - p2) * u + (p2 * 2 - p1 - p3) * t) * (0.5 * u * t);
}

}  // namespace gamemath
