#pragma once

#include "math/scalar.hpp"
#include "tiles/tile_map_definition.hpp"

namespace gamemath {

/// The cells from `left` and `top` up to, but not including, `right` and `bottom`.
struct CellBlock {
  int left;
  int top;
  int right;
  int bottom;

  [[nodiscard]] int columns() const { return right - left; }
  [[nodiscard]] int rows() const { return bottom - top; }
  [[nodiscard]] bool holds(int column, int row) const {
    return left <= column && column < right && top <= row && row < bottom;
  }
};

/// The column or row that holds a coordinate, measured from the map's corner. Far ones are held to a range
/// that is well outside any map.
inline int cellAt(double coordinate, double tileSide) {
  constexpr double kFarthestCell = 2.0 * kMaxTiles;
  return truncate(std::floor(clamp(coordinate / tileSide, -kFarthestCell, kFarthestCell)));
}

}  // namespace gamemath
