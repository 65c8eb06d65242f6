#pragma once

#include "crowds/walls/wall_grid.hpp"
#include "movement/slide.hpp"

namespace gamemath {

/// `slideShape` for circles and rectangles, in the plain cases that nearly all rows of a crowd are in.
class WallSlider {
 public:
  struct Row {
    Vec2 position;
    Vec2 velocity;
    /// From its position to its centre.
    Vec2 toCentre;
    RowShape shape;
    Layers layers;
    /// A gap no wider than this is rounding.
    double rounding = 0;
    /// Overlaps and ledges no deeper than this are ignored.
    double slop = 0;
  };

  /// The grid may be null. `found` is scratch.
  WallSlider(World& world, const Filter& filter, WallGrid* grid, WallList& found)
      : world_(world), filter_(filter), grid_(grid), found_(found) {}

  /// Nothing if the case is not plain.
  std::optional<ShapeSlide> slide(const Row& row, double dt);

 private:
  struct Hit : GrownWall::Entry {
    int id = 0;
    /// The order in which hits count, the least first.
    double rank = kInfinity;
  };

  /// What one straight part of a slide meets.
  struct Leg {
    Vec2 from;
    Vec2 way;
    /// Nothing further than this from its start can matter.
    double reach;
    /// All that the row covers on the way, from its start.
    Aabb swept;
    Hit hit;
    /// The deepest overlap at its start, if that is beyond the slop.
    double depth = 0;
    Vec2 wayOut;
  };

  Leg cast(const Row& row, Vec2 position, Vec2 way);
  bool castOnGrid(const Row& row, Leg& leg);
  /// By value, so that the usual leg can stay in registers.
  Leg castInWorld(const Row& row, Leg leg);
  void meet(const Row& row, const WallList& list, const Wall& wall, Leg& leg) const;

  World& world_;
  const Filter& filter_;
  WallGrid* grid_;
  WallList& found_;
};

}  // namespace gamemath
