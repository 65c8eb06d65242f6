#pragma once

#include "crowds/walls/wall_grid.hpp"

namespace gamemath {

/// Finds what a circle or a rectangle meets first on a straight move.
class WallCaster {
 public:
  struct Row {
    RowShape shape;
    Layers layers;
    /// A gap no wider than this is rounding.
    double rounding;
    /// Overlaps and ledges no deeper than this are ignored.
    double slop;
    /// The part of that which is not due to floats.
    double crack;
  };

  struct Hit : GrownWall::Entry {
    /// 0 if there is none.
    int id = 0;
    /// The order in which hits count, the least first.
    double rank = kInfinity;
  };

  struct Result {
    Hit hit;
    /// The deepest overlap at the start, if that is beyond the slop.
    double depth = 0;
    Vec2 wayOut;
  };

  /// The grid may be null. `found` is scratch.
  WallCaster(World& world, const Filter& filter, WallGrid* grid, WallList& found)
      : world_(world), filter_(filter), grid_(grid), found_(found) {}

  [[nodiscard]] bool sees(Layers row, int id, Layers layers) const {
    return canMeet({row.layer, row.mask & filter_.mask}, layers) && !filter_.ignores(id);
  }
  Result cast(const Row& row, Vec2 centre, Vec2 way);

 private:
  void meet(const Row& row, Vec2 centre, Vec2 way, const WallList& list, const Wall& wall, double soonest,
            Result& result) const;

  World& world_;
  const Filter& filter_;
  WallGrid* grid_;
  WallList& found_;
};

}  // namespace gamemath
