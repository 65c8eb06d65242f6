#pragma once

#include "tiles/cells.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// A large block of solid tiles that holds a solid one. Finding it takes a bounded time, however large it is.
CellBlock rockAround(const TileMap& map, int column, int row);

}  // namespace gamemath
