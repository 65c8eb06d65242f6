#pragma once

#include <optional>
#include <span>

#include "math/scalar.hpp"
#include "math/tolerance.hpp"

namespace gamemath {

/// The moves with dot(normal, move) >= offset. The normal is of unit length.
struct MoveLimit {
  Vec2 normal;
  double offset = 0;
};

/// The shortest move within `limits` and `added`, given that the shortest within `limits` alone breaks
/// `added`. It then lies on the added line, of which each earlier limit cuts off one end.
inline std::optional<Vec2> shortestMove(std::span<const MoveLimit> limits, MoveLimit added,
                                        double tolerance) {
  const Vec2 foot = added.normal * added.offset;
  double least = -kInfinity;
  double most = kInfinity;
  for (const MoveLimit& limit : limits) {
    const double rate = cross(added.normal, limit.normal);
    const double lack = limit.offset - dot(limit.normal, foot);
    if (rate > kLeastTurn)
      least = greater(least, lack / rate);
    else if (rate < -kLeastTurn)
      most = lesser(most, lack / rate);
    else if (lack > tolerance)
      return std::nullopt;
  }
  if (least > most + tolerance) return std::nullopt;
  return foot + perp(added.normal) * clamp(0, least, most);
}

/// The shortest move within all the limits.
inline std::optional<Vec2> shortestMove(std::span<const MoveLimit> limits, double tolerance) {
  std::optional<Vec2> move = Vec2{};
  for (std::size_t k = 0; k < limits.size() && move; ++k) {
    if (dot(limits[k].normal, *move) < limits[k].offset - tolerance)
      move = shortestMove(limits.first(k), limits[k], tolerance);
  }
  return move;
}

}  // namespace gamemath
