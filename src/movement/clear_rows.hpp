#pragma once

#include "movement/crowd_screens.hpp"

namespace gamemath {

/// Moves the rows whose swept boxes the screens show to be clear, four at a time, and lists the others.
class ClearRows {
 public:
  /// Rows are taken this many at a time, so that those which need more are still in the cache.
  static constexpr int kChunk = 256;

  /// What is known of a row that was not moved.
  struct Verdict {
    // Of the main screen's reading.
    static constexpr int kUnreachedShift = 16;
    static constexpr int kTooLarge = 1 << 30;
    /// Another screen did not clear it.
    static constexpr int kNearOthers = 1 << 31;

    int bits;
    F64x2 cell;

    [[nodiscard]] int window() const { return bits & (NeighbourGrid::kNineCells | NeighbourGrid::kShaped); }
    [[nodiscard]] int reached() const { return ~(bits >> kUnreachedShift) & NeighbourGrid::kNineCells; }
  };

  ClearRows(const MovingSet& rows, const CrowdScreens& screens);

  /// Does the chunk that begins at `first`, and returns the rows that are left, counted from there. A row
  /// that holds NaN, Infinity or a negative radius is among them, as too large.
  std::span<const std::int32_t> move(int first);

  [[nodiscard]] Verdict verdictOn(int slot) const {
    return {verdicts_[slot], F64x2{columns_[slot], rows_[slot]}};
  }

 private:
  /// With `kFloats`, positions and velocities are all floats. With `kPlain`, the rows are circles of one
  /// radius, and there are no layers to check and no other screens. Neither loop then has a branch.
  template <bool kFloats, bool kPlain>
  int move(int first, int count);
  template <bool kPlain>
  [[nodiscard]] FourBoxes withSizes(FourBoxes paths, int row) const;

  MovingSet moving_;
  Screen mainScreen_;
  std::span<const Screen> otherScreens_;
  bool checksLayers_;

  // Members, since V8 would build constants anew for each four rows.
  F32x4 uniformWidth_;
  F32x4 rounding_ = splat(FourBoxes::kRounding);
  I32x4 four_ = splat(4);
  I32x4 tooLarge_ = splat(Verdict::kTooLarge);

  std::array<std::int32_t, kChunk> verdicts_;
  std::array<float, kChunk> columns_;
  std::array<float, kChunk> rows_;
  std::array<std::int32_t, kChunk + 4> left_;
};

}  // namespace gamemath
