#include "navigation/jump_stops.hpp"

#include "navigation/moves.hpp"

namespace gamemath::navigation {
namespace {

Bits rowOfBlock(const BitGrid& grid, Cell first) { return grid.from(first) & 0xff; }

Bits blockAt(const BitGrid& grid, Cell corner) {
  Bits block = 0;
  for (int y = 0; y < 8; ++y) block |= rowOfBlock(grid, corner + Cell{0, y}) << (8 * y);
  return block;
}

/// A block, and the blocks one cell above and below it.
struct Blocks {
  Blocks(const BitGrid& grid, Cell corner)
      : level(blockAt(grid, corner)),
        above(level << 8 | rowOfBlock(grid, corner + Cell{0, -1})),
        below(level >> 8 | rowOfBlock(grid, corner + Cell{0, 8}) << 56) {}

  Bits level;
  Bits above;
  Bits below;
};

/// Swaps the two off-diagonal quarters of each 2 x 2 square, then of each 4 x 4, then of the whole.
Bits transposed(Bits block) {
  const auto swap = [&](Bits quarter, int distance) {
    const Bits differing = (block ^ (block >> distance)) & quarter;
    block ^= differing ^ (differing << distance);
  };
  swap(0x00aa00aa00aa00aa, 7);
  swap(0x0000cccc0000cccc, 14);
  swap(0x00000000f0f0f0f0, 28);
  return block;
}

Bits turnedHalfway(Bits block) { return __builtin_bitreverse64(block); }

}  // namespace

void JumpStops::reset(Cell size) {
  const Cell padded{strideFor(size.x), strideFor(size.y)};
  const int count = padded.x * padded.y;
  planes_[kEast] = {nullptr, 0, {1, padded.x}};
  planes_[kSouth] = {nullptr, 0, {padded.y, 1}};
  planes_[kWest] = {nullptr, count - 1, {-1, -padded.x}};
  planes_[kNorth] = {nullptr, count - 1, {-padded.y, -1}};
  for (int direction = 0; direction < kFirstDiagonal; ++direction)
    planes_[direction].bytes = bytes_[direction].assign(count / 8 + sizeof(Bits), 0xff);
}

[[gnu::noinline]] void JumpStops::update(CellBox box, const BitGrid& open, const Terrain& terrain) {
  for (int y = box.min.y & ~7; y < box.end.y; y += 8) {
    for (int x = box.min.x & ~7; x < box.end.x; x += 8) {
      const Blocks left(open, {x - 1, y});
      const Blocks middle(open, {x, y});
      const Blocks right(open, {x + 1, y});
      const Bits always = ~middle.level | (terrain.hasCosts() ? blockAt(terrain.uneven(), {x, y}) : 0);
      const Bits east = always | (middle.above & ~left.above) | (middle.below & ~left.below);
      const Bits west = always | (middle.above & ~right.above) | (middle.below & ~right.below);
      const Bits south = always | (left.level & ~left.above) | (right.level & ~right.above);
      const Bits north = always | (left.level & ~left.below) | (right.level & ~right.below);
      write(kEast, {x, y}, east);
      write(kSouth, {x, y}, transposed(south));
      write(kWest, {x + 7, y + 7}, turnedHalfway(west));
      write(kNorth, {x + 7, y + 7}, turnedHalfway(transposed(north)));
    }
  }
}

void JumpStops::write(int direction, Cell first, Bits block) {
  const Plane& plane = planes_[direction];
  const int rowBytes = std::abs(isVertical(direction) ? plane.pitch.x : plane.pitch.y) / 8;
  std::uint8_t* bytes = &bytes_[direction][plane.indexOf(first) / 8];
  for (int row = 0; row < 8; ++row) bytes[row * rowBytes] = static_cast<std::uint8_t>(block >> (8 * row));
}

}  // namespace gamemath::navigation
