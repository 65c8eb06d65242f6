#pragma once

#include "crowds/walls/moving_set.hpp"
#include "crowds/walls/wall_grid.hpp"

namespace gamemath {

/// Moves the rows that the grid shows to hit nothing, four at a time. Lists the others in `left`, which has
/// room for four more, and returns how many they are. Each also gets its cell's planes, if one of them is a
/// side.
int moveFreeRows(const MovingSet& rows, const WallGrid& grid, std::int32_t* left,
                 const BoundingPlanes** sides);

}  // namespace gamemath
