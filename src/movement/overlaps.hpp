#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// Pushes a mover out of what it overlaps, and returns whether it is crushed: it found no way out, and is
/// left where it overlaps least without sinking into anything static. Its centre passes through a solid only
/// if it starts inside one. `wasHere` is false if it has just been put where it is, so that nothing can have
/// closed on it.
bool leaveOverlaps(Mover& mover, bool wasHere);

/// The same for a mover that a platform has just pushed. The platform yields even if it is static, and the
/// centre passes through nothing.
bool leaveOverlapsBeside(Mover& mover, int platformId);

}  // namespace gamemath
