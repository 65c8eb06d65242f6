#pragma once

#include "movement/mover.hpp"

namespace gamemath {

// Ways out for a mover whose centre is inside something. Only these may cross a solid.

/// Takes a mover whose centre is inside the static body `hostId` out of all static solids.
void unbury(Mover& mover, int hostId);

/// Takes a mover through the moving bodies that it is among to a free spot, and returns whether it found
/// one. If not, it ends where it overlapped least. Statics hold it in. Each seed sets out a different way.
bool scatter(Mover& mover, int seed);

}  // namespace gamemath
