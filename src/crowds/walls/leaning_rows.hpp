#pragma once

#include "crowds/walls/moving_set.hpp"
#include "crowds/walls/screened_chunk.hpp"
#include "world/body.hpp"

namespace gamemath {

/// TileSlide::alongWalls for four rows at a time, in floats, with the same bits. It takes the rows that start
/// outside the walls and plainly hit or miss them, as nearly all do in a crowd that leans on a wall.
class LeaningRows {
 public:
  /// Whether floats can hold the rows, and the edges of all the map's cells exactly.
  static bool suits(const MovingSet& rows, const Body& map);

  LeaningRows(const MovingSet& rows, const Body& map);

  /// Marks the rows that it moves as kSlid.
  void slide(ScreenedChunk& chunk) const;

 private:
  /// Four rows along one axis.
  struct Course {
    F32x4 start;
    F32x4 velocity;
    F32x4 end;
    /// 1 or -1 where a wall is hit, and else 0.
    F32x4 normal;
    I32x4 hits;
    I32x4 isPlain;
  };
  struct Axis {
    float* position;
    float* velocity;
    F32x4 origin;
    F32x4 tileSize;
  };

  [[nodiscard]] Course courseOn(const Axis& axis, int row, F32x4 cell, F32x4 before, F32x4 after,
                                I32x4 lowWall, I32x4 highWall) const;

  Set set_;
  Layers mapLayers_;
  F64x2 dt_;
  Axis x_;
  Axis y_;

  // Members, since V8 would build constants anew for each four rows.
  F32x4 uniformWidth_;
  F32x4 uniformHeight_;
  F32x4 one_ = splat(1.0F);
  /// As shares of a float: enough to reach the next one and no further, and several floats.
  F32x4 toNext_ = splat(0x1.4p-24F);
  F32x4 doubt_ = splat(0x1p-21F);
  std::array<I32x4, 4> sides_{splat(NeighbourGrid::kLeft), splat(NeighbourGrid::kRight),
                              splat(NeighbourGrid::kTop), splat(NeighbourGrid::kBottom)};
};

}  // namespace gamemath
