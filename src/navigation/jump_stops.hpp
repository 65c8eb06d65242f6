#pragma once

#include <array>

#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// For each straight direction, a bit for each cell where a jump must stop: it is closed, or uneven, or
/// forces a turn (see moves.hpp). Each direction has the cells in the order that it meets them, so any jump
/// is a search for the next set bit. A bit depends only on the 3 x 3 cells around it.
class JumpStops {
 public:
  struct Plane {
    const std::uint8_t* bytes = nullptr;
    int first = 0;
    Cell pitch;

    [[nodiscard]] int indexOf(Cell cell) const { return first + cell.x * pitch.x + cell.y * pitch.y; }
  };

  /// Every cell is a stop until `update` has seen it.
  void reset(Cell size);
  void update(CellBox box, const BitGrid& open, const Terrain& terrain);

  [[nodiscard]] const Plane& toward(int direction) const { return planes_[direction]; }

 private:
  /// Takes a block that is turned to run along the direction, and the cell of the map that comes first in it.
  void write(int direction, Cell first, Bits block);

  std::array<Plane, 4> planes_;
  std::array<Buffer<std::uint8_t>, 4> bytes_;
};

}  // namespace gamemath::navigation
