#pragma once

#include <array>

#include "support/simd.hpp"
#include "tiles/neighbour_grid.hpp"

namespace gamemath {

/// What the screens have shown of a row.
struct Verdict {
  // Above the main screen's window come the cells of it that the row does not reach, and then three flags.
  static constexpr int kUnreachedShift = 16;
  /// LeaningRows has moved the row.
  static constexpr int kSlid = 1 << 29;
  /// It does not fit the main screen, or it holds NaN, Infinity or a negative radius.
  static constexpr int kTooLarge = 1 << 30;
  /// Another screen did not clear it.
  static constexpr int kNearOthers = 1 << 31;

  int bits;
  /// The cell of that window.
  F64x2 cell;

  // For the bits of one row, or of four.
  template <class Bits>
  static Bits reachedIn(Bits all) {
    return ~(all >> kUnreachedShift) & NeighbourGrid::kNineCells;
  }
  /// The reached cells that are occupied, and kShaped.
  template <class Bits>
  static Bits occupiedIn(Bits all) {
    return all & (reachedIn(all) | NeighbourGrid::kShaped);
  }
};

/// Some rows of a set, on their way through the stages of a slide. A slot is a row's place among them.
struct ScreenedChunk {
  /// Few enough that the rows are still in the cache for the last stage.
  static constexpr int kRows = 256;

  template <class T>
  using PerRow = std::array<T, kRows>;

  /// The row of slot 0.
  int first = 0;
  /// The slots that the screens did not clear, and the first slots of the fours that hold any.
  int leftCount = 0;
  int fourCount = 0;
  std::array<std::int32_t, kRows + 4> left;
  std::array<std::int32_t, kRows / 4 + 1> fours;

  PerRow<std::int32_t> verdicts;
  PerRow<float> columns;
  PerRow<float> rows;
  /// For a row that is kSlid; 0 if it hit nothing.
  PerRow<float> normalX;
  PerRow<float> normalY;

  [[nodiscard]] Verdict verdictOn(int slot) const {
    return {verdicts[slot], F64x2{columns[slot], rows[slot]}};
  }
};

}  // namespace gamemath
