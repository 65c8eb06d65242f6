#pragma once

#include "crowds/walls/moving_set.hpp"
#include "crowds/walls/screen.hpp"
#include "tiles/cells.hpp"
#include "world/search.hpp"

namespace gamemath {

/// All that may block a crowd, as screens. Tile maps have their own grids. Bodies, and tiles that overhang
/// their cells, are drawn on a coarse grid that is made for one call.
class CrowdScreens {
 public:
  void gather(World& world, const Filter& filter, const MovingSet& rows);

  /// The map with the most cells, or null. Its screen leaves out the tiles that overhang.
  [[nodiscard]] const Body* mainMap() const { return mainMap_; }
  [[nodiscard]] const Screen& mainScreen() const { return screens_[0]; }
  /// Of everything else.
  [[nodiscard]] std::span<const Screen> otherScreens() const { return std::span(screens_).subspan(1); }

 private:
  /// Each of these returns false once the work is more than the rows could repay.
  bool findShapes(World& world, const Filter& filter, const Aabb& area);
  bool drawShapes(const MovingSet& rows, const Aabb& area);
  bool draw(const Shape& shape, const CellBlock& cells);
  bool spend(int work) { return (budget_ -= work) >= 0; }

  const Body* mainMap_ = nullptr;
  Buffer<const Body*> maps_;
  Buffer<Screen> screens_;
  Buffer<Shape> shapes_;
  int budget_ = 0;
  NeighbourGrid grid_;
  Vec2 origin_;
  double cellSize_ = 0;
};

}  // namespace gamemath
