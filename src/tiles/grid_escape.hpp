#pragma once

#include <optional>

#include "math/axis_aligned.hpp"
#include "math/scalar.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// Whether a cell is one square, solid or one-way.
inline bool isFull(const TileMap& map, int column, int row) {
  return (map.contentsAt(0, column, row) & contents::kFull) != 0;
}

/// The column or row that holds a coordinate, measured from the map's corner. Far ones are held to a range
/// that is well outside any map.
inline int cellAt(double coordinate, double tileSide) {
  constexpr double kFarthestCell = 2.0 * kMaxTiles;
  return truncate(std::floor(clamp(coordinate / tileSide, -kFarthestCell, kFarthestCell)));
}

/// The shortest move that takes a circle or rectangle out of a map's full cells, if its round corners are
/// not counted; nothing if that is more than a dozen tiles. `shape` is measured from the map's corner, and
/// should cover few cells. Overlaps up to `tolerance` do not count.
std::optional<Vec2> escapeGrid(const TileMap& map, const AxisAligned& shape, double tolerance);

}  // namespace gamemath
