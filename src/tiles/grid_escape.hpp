#pragma once

#include <optional>

#include "math/axis_aligned.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// The shortest move that takes a circle or rectangle out of a map's full cells, if its round corners are
/// not counted; nothing if that is more than a dozen tiles. `shape` is measured from the map's corner, and
/// should cover few cells. Overlaps up to `tolerance` do not count.
std::optional<Vec2> escapeGrid(const TileMap& map, const AxisAligned& shape, double tolerance);

}  // namespace gamemath
