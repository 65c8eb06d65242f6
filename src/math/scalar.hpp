#pragma once

#include <cmath>

namespace gamemath {

inline double lerp(double a, double b, double t) { return a + (b - a) * t; }
inline double inverseLerp(double a, double b, double v) { return a == b ? 0 : (v - a) / (b - a); }
inline double clamp(double x, double min, double max) {
  if (x < min) return min;
  return x > max ? max : x;
}
inline bool between(double n, double min, double max) { return min <= n && n <= max; }
inline double advance(double n, double rate, double dt) { return n + rate * dt; }

inline double remap(double v, double fromMin, double fromMax, double toMin, double toMax, bool clamped) {
  const double t = inverseLerp(fromMin, fromMax, v);
  return lerp(toMin, toMax, clamped ? clamp(t, 0, 1) : t);
}

inline double smoothstep(double t) {
  const double u = clamp(t, 0, 1);
  return u * u * (3 - 2 * u);
}

inline double smootherstep(double t) {
  const double u = clamp(t, 0, 1);
  return u * u * u * (u * (6 * u - 15) + 10);
}

inline double moveToward(double from, double target, double step) {
  const double gap = target - from;
  if (gap == 0 || std::abs(gap) <= step) return target;
  return from + (std::isnan(gap) ? gap : std::copysign(1.0, gap)) * step;
}

/// Halves go up, as in JavaScript.
inline double roundHalfUp(double x) {
  const double above = std::ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}

/// Into [min, max), rounding included.
double wrap(double x, double min, double max);

/// Runs from 0 to `length` and back as `t` grows.
double pingPong(double t, double length);

/// std::pow, with JavaScript's answers where C hides a NaN.
double power(double base, double exponent);

}  // namespace gamemath
