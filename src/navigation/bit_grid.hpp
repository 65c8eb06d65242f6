#pragma once

#include <bit>
#include <cstdint>

#include "navigation/cell.hpp"
#include "support/buffer.hpp"

namespace gamemath::navigation {

/// Neighbouring cells of a row, the leftmost in the lowest bit; or a block of 8 x 8, a byte to each row.
using Bits = std::uint64_t;

/// How many bits one load is sure to hold, wherever in a byte they start.
constexpr int kSpan = 56;

constexpr Bits lowBits(int count) { return count < 64 ? (Bits{1} << count) - 1 : ~Bits{0}; }

inline Bits bitsFrom(const std::uint8_t* bytes, int index) {
  return load<Bits>(bytes + (index >> 3)) >> (index & 7);
}

inline bool bitAt(const std::uint8_t* bytes, int index) {
  return ((bytes[index >> 3] >> (index & 7)) & 1) != 0;
}

/// The 3 x 3 cells around one, in reading order from the lowest bit.
inline unsigned neighbourhoodAt(const std::uint8_t* bytes, int index, int stride) {
  const std::uint8_t* middle = bytes + ((index - 1) >> 3);
  const int shift = (index - 1) & 7;
  const auto three = [&](const std::uint8_t* row) { return (load<std::uint32_t>(row) >> shift) & 7; };
  return three(middle - (stride >> 3)) | three(middle) << 3 | three(middle + (stride >> 3)) << 6;
}

/// The length of a row in memory: whole bytes, with at least one cell to spare.
constexpr int strideFor(int columns) { return (columns + 8) & ~7; }

/// A bit for each cell, inside a border of zeros, so that no search checks its bounds. The spare cells at
/// the end of a row are also the left border of the next. A cell's index serves every other array too.
class BitGrid {
 public:
  /// All zeros.
  void reset(Cell size);
  /// The same for a grid that is all zeros already, at no cost unless it grows.
  void reshape(Cell size);

  [[nodiscard]] Cell size() const { return size_; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] int indexOf(Cell cell) const { return cell.y * stride_ + cell.x; }
  [[nodiscard]] int indexCount() const { return size_.y * stride_; }
  [[nodiscard]] const std::uint8_t* bytes() const { return first_; }

  /// These two also read the border.
  [[nodiscard]] bool at(Cell cell) const { return bitAt(first_, indexOf(cell)); }
  [[nodiscard]] Bits from(Cell cell) const { return bitsFrom(first_, indexOf(cell)); }

  /// Sets up to kSpan cells of a row.
  void write(Cell first, int count, Bits bits);
  void clear(CellBox box);
  /// Sets the cells of `box` to those that lie `offset` further on in `source`.
  void copy(CellBox box, const BitGrid& source, Cell offset);

 private:
  Buffer<std::uint8_t> storage_;
  std::uint8_t* first_ = nullptr;
  Cell size_;
  int stride_ = 0;
};

/// Calls `visit(first, count)` for pieces of rows, of kSpan cells at most, that cover the box.
template <class Visit>
void forEachSpan(CellBox box, Visit visit) {
  for (int y = box.min.y; y < box.end.y; ++y) {
    for (int x = box.min.x; x < box.end.x; x += kSpan) visit(Cell{x, y}, std::min(kSpan, box.end.x - x));
  }
}

/// Calls `visit(cell)` for each cell of the box whose bit is set.
template <class Visit>
void forEachSetCell(const BitGrid& grid, CellBox box, Visit visit) {
  forEachSpan(box, [&](Cell first, int count) {
    for (Bits rest = grid.from(first) & lowBits(count); rest != 0; rest &= rest - 1)
      visit(first + Cell{std::countr_zero(rest), 0});
  });
}

}  // namespace gamemath::navigation
