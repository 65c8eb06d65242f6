#pragma once

#include "navigation/bit_grid.hpp"

namespace gamemath::navigation {

/// How a point joins the grid. The two cells differ for a walker that hugs a wall: it stands in a cell that
/// only its radius closes, and goes by way of the open neighbour whose centre is nearest to it.
struct Entrance {
  Cell cell;
  Cell open;
};

/// The two grids hold the cells of `window`, and the cells outside it count as blocked.
std::optional<Entrance> entranceAt(Vec2 point, const Layout& layout, CellBox window, const BitGrid& floor,
                                   const BitGrid& open);

}  // namespace gamemath::navigation
