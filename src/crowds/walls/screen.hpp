#pragma once

#include "math/aabb.hpp"
#include "tiles/float_cells.hpp"
#include "tiles/neighbour_grid.hpp"

namespace gamemath {

/// Four boxes in floats, grown to cover their own rounding. A box with NaN in it has a size of NaN.
struct FourBoxes {
  /// Twice the centres, which spares a halving.
  F32x4 sumX;
  F32x4 sumY;
  F32x4 width;
  F32x4 height;

  /// Sixteen roundings of a float, as a share of its size.
  static constexpr float kRounding = 0x1p-20F;

  [[nodiscard]] FourBoxes grownByRounding(F32x4 rounding = splat(kRounding)) const {
    const F32x4 margin = (magnitude(sumX) + magnitude(sumY)) * rounding;
    return {sumX, sumY, width + margin, height + margin};
  }
};

/// Shows, four at a time, which boxes are clear of the occupied cells of a grid. It may take a box that is
/// clear for one that is not, but never the reverse.
///
/// A box up to two cells across lies within the nine cells about its centre. One load gives which of those
/// are occupied, and four comparisons give which of them the box reaches.
class Screen {
 public:
  struct Reading {
    /// As comparisons give them. A box that does not fit is too large for nine cells, and is never clear.
    I32x4 clear;
    I32x4 fits;
    /// The cell of the box's centre, or the nearest in the grid's border.
    F32x4 column;
    F32x4 row;
    /// That cell's window, and the bits of the cells in it that the box does not reach.
    I32x4 window;
    I32x4 unreached;
  };

  /// The grid must outlast it.
  Screen(const NeighbourGrid& grid, Vec2 origin, Vec2 cellsPerUnit);
  /// Clears every box of a finite size.
  static Screen ofNothing();
  /// Clears none.
  static Screen ofEverything();

  [[nodiscard]] [[gnu::always_inline]] Reading read(const FourBoxes& boxes) const {
    const Axis::Place across = x_.placeOf(boxes.sumX, boxes.width, *this);
    const Axis::Place down = y_.placeOf(boxes.sumY, boxes.height, *this);
    const U32x4 index = down.biasedCell * stride_ + across.biasedCell - indexBias_;
    const auto at = std::bit_cast<I32x4>(index);
    const I32x4 window{windows_[at[0]], windows_[at[1]], windows_[at[2]], windows_[at[3]]};
    const I32x4 unreached = across.unreached | down.unreached;
    const I32x4 fits = across.fits & down.fits;
    return {
        fits & ((window & ~unreached & nineCells_) == 0), fits, across.cell, down.cell, window, unreached};
  }

  [[nodiscard]] bool isClear(const Aabb& box) const;

 private:
  // Every number that `read` needs is a member, since V8 would build a constant anew for each four boxes.
  struct Axis {
    struct Place {
      F32x4 cell;
      U32x4 biasedCell;
      I32x4 unreached;
      I32x4 fits;
    };

    /// In cells, from the middle of the first.
    F32x4 halfScale;
    F32x4 offset;
    F32x4 lastCell;
    /// Half a cell, less rounding.
    F32x4 halfCell;
    I32x4 cellsBefore;
    I32x4 cellsAfter;

    Axis(int cells, double origin, double scale, int before, int after);

    [[nodiscard]] [[gnu::always_inline]] Place placeOf(F32x4 sum, F32x4 size, const Screen& screen) const {
      const F32x4 centre = sum * halfScale + offset;
      const F32x4 biased = lesser(greater(screen.firstCell_, centre), lastCell) + screen.cellBias_;
      const F32x4 cell = biased - screen.cellBias_;
      // How far the centre may be from its cell's middle before the box sticks out.
      const F32x4 room = halfCell - size * halfScale;
      return {cell, std::bit_cast<U32x4>(biased),
              ((cell - centre < room) & cellsBefore) | ((centre - cell < room) & cellsAfter),
              room > screen.leastRoom_};
    }
  };

  const NeighbourGrid::Window* windows_;
  Axis x_;
  Axis y_;
  U32x4 stride_;
  U32x4 indexBias_;
  F32x4 firstCell_ = splat(-1.0F);
  F32x4 cellBias_ = splat(kCellBias);
  F32x4 leastRoom_ = splat(-0.5F);
  I32x4 nineCells_ = splat(NeighbourGrid::kNineCells);
};

}  // namespace gamemath
