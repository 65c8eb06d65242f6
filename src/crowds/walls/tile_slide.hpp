#pragma once

// A top-down slide among square tiles, in closed form. Only the nine cells about a small shape matter, and
// of those only the four sides and four corners of the middle one:
//
//        |#####|          A side is a wall where the cell beyond it is solid, so a shape that slides along
//     ---o=====o---       several tiles meets one plane, and no seam. A corner can be hit only if just one
//        |  O  |          of the four cells round it is solid. Any other lies flat in a wall, or deep in
//     ---+-----o---       an angle between two.
//        |     |###
//
// Whatever is doubtful, such as a wedge between two corners, is refused and left to `slideShape`.

#include "tiles/tile_map.hpp"

namespace gamemath {

/// A circle or a rectangle of a crowd. Each vector holds x and y.
struct SlidingRow {
  F64x2 position;
  F64x2 velocity;
  /// How far the shape reaches from its position, toward lower coordinates and toward higher.
  F64x2 before;
  F64x2 after;
  bool round;
  /// Overlaps and ledges no deeper than this are ignored.
  double slop;
  /// Of the first hit; 0 if there has been none.
  F64x2 normal{};

  [[nodiscard]] bool hasHit() const { return anyOf(normal != 0); }
  /// What the shape covers with its position anywhere between two.
  [[nodiscard]] Aabb boundsBetween(F64x2 a, F64x2 b) const {
    return {std::bit_cast<Vec2>(lesser(a, b) - before), std::bit_cast<Vec2>(greater(a, b) + after)};
  }
  static bool anyOf(I64x2 lanes) { return laneBits(std::bit_cast<I32x4>(lanes)) != 0; }
};

/// Slides rows against the solid tiles of one map. A slide that is refused leaves the row as it was.
class TileSlide {
 public:
  TileSlide(const TileMap& map, Vec2 origin)
      : grid_(map.neighbours()),
        origin_(std::bit_cast<F64x2>(origin)),
        tileSize_(std::bit_cast<F64x2>(map.tileSize())),
        tilesPerUnit_(std::bit_cast<F64x2>(map.tilesPerUnit())) {}

  /// For a move that stays in the `reached` cells of a cell's window. If the `occupied` ones are whole sides
  /// of that block, as along a wall or in the angle of two, the slide is one clamp.
  [[gnu::always_inline]] bool alongWalls(SlidingRow& row, double dt, F64x2 cell, int reached,
                                         int occupied) const {
    const I32x4 walls = (sides_ & (reached & ~occupied)) == 0;
    if ((occupied & ~kCellsOfWalls[laneBits(walls)]) != 0) return false;
    const auto lowWalls = std::bit_cast<I64x2>(__builtin_shufflevector(walls, walls, 0, 0, 1, 1));
    const auto highWalls = std::bit_cast<I64x2>(__builtin_shufflevector(walls, walls, 2, 2, 3, 3));
    const F64x2 start = row.position;
    const F64x2 toLow = edgeOf(cell) + row.before;
    const F64x2 toHigh = edgeOf(cell + one_) - row.after;
    if (SlidingRow::anyOf((lowWalls & (toLow - start > row.slop)) |
                          (highWalls & (start - toHigh > row.slop))))
      return false;

    const F64x2 target = start + row.velocity * dt;
    const F64x2 lowest = lesser(toLow, start);
    const F64x2 highest = greater(toHigh, start);
    const I64x2 hitsLow = lowWalls & (target <= lowest) & (target < start);
    const I64x2 hitsHigh = highWalls & (target >= highest) & (target > start);
    const I64x2 hits = hitsLow | hitsHigh;
    row.position = hitsLow ? lowest : hitsHigh ? highest : target;
    row.velocity = hits ? F64x2{} : row.velocity;
    row.normal = (hitsLow ? one_ : F64x2{}) - (hitsHigh ? one_ : F64x2{});
    if (!SlidingRow::anyOf(~hits)) {
      const F64x2 gap = magnitude(row.position - start);
      const F64x2 t = gap > row.slop ? gap / magnitude(target - start) : F64x2{};
      row.normal = t[0] <= t[1] ? F64x2{row.normal[0], 0} : F64x2{0, row.normal[1]};
    }
    return true;
  }

  /// For any move, in steps from cell to cell. It gives the bits of `alongWalls` where both apply. `path` is
  /// set to hold the shape all the way.
  bool inSteps(SlidingRow& row, double dt, Aabb& path) const;

 private:
  /// For each set of walls, in the order of `sides_`, the cells that they take up.
  static constexpr std::array<std::uint16_t, 16> kCellsOfWalls = [] {
    constexpr std::array kSides{NeighbourGrid::kLeft, NeighbourGrid::kTop, NeighbourGrid::kRight,
                                NeighbourGrid::kBottom};
    std::array<std::uint16_t, 16> cells{};
    for (int walls = 0; walls < 16; ++walls) {
      for (int side = 0; side < 4; ++side) cells[walls] |= (walls >> side & 1) * kSides[side];
    }
    return cells;
  }();

  [[nodiscard]] F64x2 edgeOf(F64x2 cell) const { return origin_ + cell * tileSize_; }

  const NeighbourGrid& grid_;
  F64x2 origin_;
  F64x2 tileSize_;
  F64x2 tilesPerUnit_;
  // Members, since V8 would build constants anew for each row.
  I32x4 sides_{NeighbourGrid::kLeft, NeighbourGrid::kTop, NeighbourGrid::kRight, NeighbourGrid::kBottom};
  F64x2 one_{1, 1};
};

}  // namespace gamemath
