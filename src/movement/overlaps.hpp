#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// Pushes a mover out of what it overlaps, and returns whether it is crushed: it found no way out, and is
/// left where it overlaps least. Static solids win over moving ones. Its centre passes through a solid only
/// if it starts inside one.
bool leaveOverlaps(Mover& mover);

/// The same for a mover that a platform has just pushed. The platform yields even if it is static, and the
/// centre passes through nothing.
bool leaveOverlapsBeside(Mover& mover, int platformId);

}  // namespace gamemath
