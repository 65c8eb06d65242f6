#pragma once

#include <cstdint>

#include "math/scalar.hpp"
#include "math/vec2.hpp"

namespace gamemath {

inline double easeIn(double a, double b, double t) { return lerp(a, b, t * t); }
inline double easeOut(double a, double b, double t) { return lerp(a, b, 1 - (1 - t) * (1 - t)); }
inline double easeInOut(double a, double b, double t) { return lerp(a, b, (1 - std::cos(kPi * t)) / 2); }

struct Easing {
  enum class Curve : std::uint8_t {
    Linear,
    Quad,
    Cubic,
    Quart,
    Quint,
    Sine,
    Expo,
    Circ,
    Back,
    Elastic,
    Bounce
  };
  enum class Direction : std::uint8_t { In, Out, InOut };

  Curve curve;
  Direction direction;

  double operator()(double t) const;
};

/// CSS's cubic-bezier(). Both x coordinates are in 0..1.
struct BezierEasing {
  Vec2 first;
  Vec2 second;

  double operator()(double t) const;
};

}  // namespace gamemath
