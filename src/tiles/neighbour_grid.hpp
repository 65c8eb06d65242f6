#pragma once

#include <cstdint>

#include "support/assert.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// For each cell of a grid, and of a border one cell wide, which of the nine cells about it are occupied.
/// One load then tells all that a shape up to two cells across can touch.
class NeighbourGrid {
 public:
  /// Nine bits in reading order, and kShaped.
  ///
  ///     0 1 2
  ///     3 4 5
  ///     6 7 8
  using Window = std::uint16_t;

  static constexpr int kLeft = 0b001'001'001;
  static constexpr int kMiddleColumn = kLeft << 1;
  static constexpr int kRight = kLeft << 2;
  static constexpr int kTop = 0b111;
  static constexpr int kMiddleRow = kTop << 3;
  static constexpr int kBottom = kTop << 6;
  static constexpr int kMiddle = kMiddleColumn & kMiddleRow;
  static constexpr int kNineCells = kTop | kMiddleRow | kBottom;
  /// One of the occupied cells is not filled to its edges.
  static constexpr int kShaped = 1 << 9;

  /// The bit of the cell that is this far from the middle one, -1 to 1 each way.
  static constexpr int bitOf(int across, int down) { return 1 << (4 + across + 3 * down); }

  [[nodiscard]] bool empty() const { return windows_.empty(); }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int stride() const { return columns_ + 2; }
  /// The window of the cell (0, 0). Those of the others are `stride` apart from row to row.
  [[nodiscard]] const Window* windows() const { return windows_.data() + stride() + 1; }

  void start(int columns, int rows) {
    columns_ = columns;
    rows_ = rows;
    windows_.assign(stride() * (rows + 2), 0);
  }

  Window& at(int column, int row) {
    assert(column >= -1 && column <= columns_ && row >= -1 && row <= rows_);
    return windows_[(row + 1) * stride() + column + 1];
  }

  [[nodiscard]] Window at(int column, int row) const { return windows()[row * stride() + column]; }

  void occupy(int column, int row, bool shaped) {
    for (int down = -1; down <= 1; ++down) {
      for (int across = -1; across <= 1; ++across)
        at(column - across, row - down) |= bitOf(across, down) | (shaped ? kShaped : 0);
    }
  }

 private:
  int columns_ = 0;
  int rows_ = 0;
  Buffer<Window> windows_;
};

}  // namespace gamemath
