#pragma once

#include "support/buffer.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// One bit for each cell of a grid, kept twice: row by row, and column by column. A line is a row or a
/// column, and one load reads a long run of its cells.
class TileLines {
 public:
  /// A load of 64 bits that starts on a whole byte holds at least this many from any bit on.
  static constexpr int kLongestRun = 56;

  struct Bits {
    const std::uint8_t* bytes;

    /// `count` bits, from the bit `first` on.
    [[nodiscard]] std::uint64_t run(unsigned first, int count) const {
      return load<std::uint64_t>(bytes + first / 8) >> first % 8 & ((std::uint64_t{1} << count) - 1);
    }
  };

  [[nodiscard]] bool empty() const { return bytes_.empty(); }

  void start(int columns, int rows) {
    columns_ = columns;
    rows_ = rows;
    bytes_.assign(columns * rows / 4 + 1 + sizeof(std::uint64_t), 0);
  }

  void set(int column, int row, bool occupied) {
    for (const int bit : {startOf(false, row) + column, startOf(true, column) + row}) {
      std::uint8_t& byte = bytes_[bit / 8];
      byte = (byte & ~(1 << bit % 8)) | int(occupied) << bit % 8;
    }
  }

  /// The number of a line's first bit.
  [[nodiscard]] int startOf(bool isColumn, int line) const {
    return isColumn ? (columns_ + line) * rows_ : line * columns_;
  }

  [[nodiscard]] Bits bits() const { return {bytes_.data()}; }

 private:
  int columns_ = 0;
  int rows_ = 0;
  Buffer<std::uint8_t> bytes_;
};

}  // namespace gamemath
