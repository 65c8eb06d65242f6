#pragma once

#include "columns/set.hpp"

namespace gamemath {

/// Cuts the plane into horizontal strips and each strip into narrow cells, and folds the cells into a
/// table of buckets: neighbours in a strip stay neighbours. Its size follows the row count and not the
/// extent, so outliers and far-apart islands cost nothing. Each strip is cut again into thin levels, which
/// measure heights in small whole numbers.
struct StripGrid {
  /// A strip has 2 to this power levels.
  static constexpr int kLevelBits = 6;

  /// Subtracted before rounding to floats, when the scene is too far out for them.
  Vec2 origin;
  float cellsPerUnit = 1;
  float levelsPerUnit = 1;
  /// Buckets from the start of one strip to the start of the next.
  std::uint32_t pitch = 1;
  /// A power of two.
  int buckets = 0;

  /// Chooses the sizes from a sample of the rows that can meet the other set's layers. They affect the speed
  /// and the order, never the answer.
  static StripGrid fittedTo(const Set& a, Layers layersOfA, const Set& b, Layers layersOfB);

  [[nodiscard]] I32x4 cellOf(F32x4 x) const { return monotonicInteger(x * cellsPerUnit); }
  [[nodiscard]] I32x4 levelOf(F32x4 y) const { return monotonicInteger(y * levelsPerUnit); }
  [[nodiscard]] I32x4 stripOf(F32x4 y) const { return levelOf(y) >> kLevelBits; }

  [[nodiscard]] I32x4 bucketOf(I32x4 strip, I32x4 cell) const {
    return std::bit_cast<I32x4>(std::bit_cast<U32x4>(strip) * pitch + std::bit_cast<U32x4>(cell)) &
           (buckets - 1);
  }

  /// A float this large has no fraction, so adding it rounds, and leaves the result in the low bits.
  F32x4 noFraction{0x1p23F, 0x1p23F, 0x1p23F, 0x1p23F};

 private:
  /// The nearest integer up to 2^23, and beyond that one step for each float, staying below 2^30.
  [[nodiscard]] I32x4 monotonicInteger(F32x4 value) const {
    const I32x4 steps =
        std::bit_cast<I32x4>(magnitude(value) + noFraction) - std::bit_cast<I32x4>(noFraction);
    const I32x4 sign = std::bit_cast<I32x4>(value) >> 31;
    return (steps ^ sign) - sign;
  }
};

}  // namespace gamemath
