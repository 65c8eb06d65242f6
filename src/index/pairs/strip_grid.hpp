#pragma once

#include "columns/set.hpp"

namespace gamemath {

/// Cuts the plane into horizontal strips and each strip into narrow cells, and folds the cells into a
/// table of buckets: neighbours in a strip stay neighbours. Its size follows the row count and not the
/// extent, so outliers and far-apart islands cost nothing.
struct StripGrid {
  /// Subtracted before rounding to floats, when the scene is too far out for them.
  Vec2 origin;
  float cellsPerUnit = 1;
  float stripsPerUnit = 1;
  /// Buckets from the start of one strip to the start of the next.
  std::uint32_t pitch = 1;
  /// A power of two.
  int buckets = 0;

  /// Chooses the sizes from a sample of the rows. They affect the speed and the order, never the answer.
  static StripGrid fittedTo(const Set& a, const Set& b);

  [[nodiscard]] I32x4 cellOf(F32x4 x) const { return monotonicInteger(x * cellsPerUnit); }
  [[nodiscard]] I32x4 stripOf(F32x4 y) const { return monotonicInteger(y * stripsPerUnit); }

  [[nodiscard]] I32x4 bucketOf(I32x4 strip, I32x4 cell) const {
    return std::bit_cast<I32x4>(std::bit_cast<U32x4>(strip) * pitch + std::bit_cast<U32x4>(cell)) &
           (buckets - 1);
  }

 private:
  /// The nearest integer up to 2^23, and beyond that one step for each float, staying below 2^30.
  static I32x4 monotonicInteger(F32x4 value) {
    constexpr float kNoFraction = 0x1p23F;
    const I32x4 steps =
        std::bit_cast<I32x4>(magnitude(value) + kNoFraction) - std::bit_cast<std::int32_t>(kNoFraction);
    const I32x4 sign = std::bit_cast<I32x4>(value) >> 31;
    return (steps ^ sign) - sign;
  }
};

}  // namespace gamemath
