#pragma once

#include "math/scalar.hpp"

namespace gamemath {

/// A lerp that ends exactly on the target. For scalars and vectors alike.
template <class T>
T approach(T current, T target, T share) {
  return share == 1 ? target : current + (target - current) * share;
}

/// The share of a gap that closes in `dt`.
inline double dampingShare(double halfLife, double dt) {
  return halfLife <= 0 ? 1 : 1 - std::exp2(-dt / halfLife);
}

inline double damp(double current, double target, double halfLife, double dt) {
  return approach(current, target, dampingShare(halfLife, dt));
}

inline double dampedLerp(double current, double target, double speed, double dt) {
  return approach(current, target, 1 - power(1 - clamp(speed, 0, 1), 60 * dt));
}

struct Spring {
  double value = 0;
  double velocity = 0;
};

/// The closed solution of a critically damped spring: gap(t) = (gap + (velocity + rate gap) t) e^(-rate t).
inline Spring spring(Spring state, double target, double halfLife, double dt) {
  // The root of (1 + x) e^-x = 1/2, so that a spring at rest halves its gap in one half-life.
  constexpr double kHalvingPhase = 1.6783469900166605;
  if (halfLife <= 0) return {target, 0};
  const double rate = kHalvingPhase / halfLife;
  const double decay = std::exp(-rate * dt);
  if (decay == 0) return {target, 0};
  const double gap = state.value - target;
  const double slope = state.velocity + rate * gap;
  return {target + (gap + slope * dt) * decay, (state.velocity - rate * slope * dt) * decay};
}

}  // namespace gamemath
