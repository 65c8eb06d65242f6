#pragma once

#include "crowds/walls/moving_set.hpp"
#include "crowds/walls/wall_grid.hpp"

namespace gamemath {

/// One world's grids. A game's sets may differ widely in size or speed, so each kind of set gets its own.
class WallGrids {
 public:
  /// A grid that is up to date and suits most of the rows, or null if none would repay its upkeep.
  WallGrid* gridFor(World& world, const Filter& filter, const MovingSet& rows);

 private:
  static constexpr int kGrids = 4;

  std::array<WallGrid, kGrids> grids_;
  /// The call in which each was last used.
  std::array<std::uint64_t, kGrids> lastUses_{};
  std::uint64_t calls_ = 0;
};

}  // namespace gamemath
