#pragma once

#include <array>
#include <bit>

#include "navigation/bit_grid.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {

/// A flood fill inside a square of 64 x 64 cells, a row to a word. It spreads four ways: a diagonal step
/// needs both cells beside it open, so it joins nothing that straight steps do not.
class Flood {
 public:
  static constexpr int kSide = 64;

  /// `corner` is in the grid, and its column is a multiple of 8. Other cells are relative to it.
  Flood(const BitGrid& open, Cell corner)
      : bytes_(open.bytes() + open.indexOf(corner) / 8),
        rowBytes_(open.stride() / 8),
        columns_(lowBits(open.size().x - corner.x)),
        rows_(std::min(kSide, open.size().y - corner.y)) {
    assert(corner.x % 8 == 0);
  }

  [[nodiscard]] Bits reachedIn(int row) const { return reached_[row]; }
  [[nodiscard]] bool hasReached(Cell cell) const { return ((reached_[cell.y] >> cell.x) & 1) != 0; }

  /// Calls `found(row, cells)` with each lot of newly reached cells, which are whole runs. Stops, and returns
  /// true, when that does.
  template <class Found>
  bool spread(Cell seed, Found found) {
    Bits pending = 0;
    const auto enter = [&](int row, Bits seeds) {
      const Bits open = load<Bits>(bytes_ + row * rowBytes_) & columns_;
      seeds &= open & ~reached_[row];
      if (seeds == 0) return false;
      const Bits cells = runsAround(seeds, open);
      reached_[row] |= cells;
      pending |= Bits{1} << row;
      return found(row, cells);
    };
    if (enter(seed.y, Bits{1} << seed.x)) return true;
    while (pending != 0) {
      const int row = std::countr_zero(pending);
      assert(row < kSide);
      pending &= pending - 1;
      if (row > 0 && enter(row - 1, reached_[row])) return true;
      if (row + 1 < rows_ && enter(row + 1, reached_[row])) return true;
    }
    return false;
  }

 private:
  /// The runs of `open` that hold a seed. A carry ripples to the high end of each, and strides that double
  /// reach the low end.
  static Bits runsAround(Bits seeds, Bits open) {
    Bits cells = seeds | (((open + seeds) ^ open) & open);
#pragma unroll
    for (int stride = 1; stride < kSide; stride *= 2) {
      cells |= open & (cells >> stride);
      open &= open >> stride;
    }
    return cells;
  }

  const std::uint8_t* bytes_;
  int rowBytes_;
  Bits columns_;
  int rows_;
  std::array<Bits, kSide> reached_{};
};

}  // namespace gamemath::navigation
