#pragma once

#include <optional>

#include "math/vec2.hpp"

namespace gamemath {

/// Where a shot at `speed` first meets a target that keeps its velocity: the least t ≥ 0 with
/// |gap + velocity t| = speed t, in the form of the root that survives equal speeds.
inline std::optional<Vec2> aimAhead(Vec2 shooter, double speed, Vec2 target, Vec2 velocity) {
  const Vec2 gap = target - shooter;
  if (gap == Vec2{}) return target;
  const double sideways = cross(gap, velocity);
  const double closing = std::sqrt(speed * speed * lengthSq(gap) - sideways * sideways) - dot(gap, velocity);
  if (!(closing > 0) || speed < 0) return std::nullopt;
  return target + velocity * (lengthSq(gap) / closing);
}

}  // namespace gamemath
