#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// How far a mover must rise to get on top of `wall`, going along the level unit vector `heading`. Nothing
/// if the top is more than `step` above the floor at `floor`, or there is no room. The mover ends where it
/// began, but its faces are no longer valid.
std::optional<double> riseOnto(Mover& mover, const Face& wall, Vec2 heading, const MoveHit& floor,
                               double step);

}  // namespace gamemath
