#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// The best opening within `nudge` of a mover that is blocked with `rate * dt` to go. The mover ends where it
/// began, but its faces are void. A shift of 0 means that the mover is in the mouth of a gap already.
std::optional<Opening> findOpening(Mover& mover, Vec2 rate, double dt, double nudge);

}  // namespace gamemath
