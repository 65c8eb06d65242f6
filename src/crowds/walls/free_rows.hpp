#pragma once

#include "crowds/walls/moving_set.hpp"
#include "crowds/walls/wall_grid.hpp"

namespace gamemath {

/// Of `count` rows from `first` on, moves those that the grid shows to hit nothing, four at a time.
/// Lists the others in `left`, which has room for four more, and returns how many they are.
int moveFreeRows(const MovingSet& rows, const WallGrid& grid, int first, int count, std::int32_t* left);

}  // namespace gamemath
