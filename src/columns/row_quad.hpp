#pragma once

#include "columns/set.hpp"

namespace gamemath {

// Searches look at rows in floats, four at a time, and leave to doubles only what floats cannot decide.
// To lose no answer, they measure from an origin near the question, and widen every test by this much.

/// A share of the lengths that enter a test. It is 32 roundings of a float; no test here makes a dozen.
constexpr float kFloatError = 0x1p-19F;
/// The least and the greatest length whose square is still an ordinary float, with room to spare.
constexpr float kLeastFloatLength = 1e-15F;
constexpr float kGreatestFloatLength = 1e15F;

/// The nearest point that can serve as the origin of a RowQuad.
inline Vec2 floatOriginNear(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// Four rows in floats: their centres from an origin, and half their sizes. A circle's are both its radius.
struct RowQuad {
  F32x4 x;
  F32x4 y;
  F32x4 halfWidth;
  F32x4 halfHeight;

  static RowQuad circles(F32x4 x, F32x4 y, F32x4 radius) { return {x, y, radius, radius}; }

  static RowQuad rectangles(F32x4 x, F32x4 y, F32x4 width, F32x4 height) {
    return {x + width * 0.5F, y + height * 0.5F, magnitude(width * 0.5F), magnitude(height * 0.5F)};
  }

  /// `row` and the next three.
  [[gnu::always_inline]] static RowQuad at(const Set& set, int row, Vec2 origin) {
    const F32x4 x = set.x.offsetsAt(row, origin.x);
    const F32x4 y = set.y.offsetsAt(row, origin.y);
    const F32x4 width = set.width.offsetsAt(row, 0);
    return set.round ? circles(x, y, width) : rectangles(x, y, width, set.height.offsetsAt(row, 0));
  }

  /// Any four rows.
  [[gnu::always_inline]] static RowQuad of(const Set& set, const std::int32_t* rows, Vec2 origin) {
    const F32x4 x = set.x.offsetsOf(rows, origin.x);
    const F32x4 y = set.y.offsetsOf(rows, origin.y);
    const F32x4 width = set.width.offsetsOf(rows, 0);
    return set.round ? circles(x, y, width) : rectangles(x, y, width, set.height.offsetsOf(rows, 0));
  }
};

/// The k-th row of a sample of `count` rows. Golden-ratio steps do not fall in with rows that repeat in a
/// pattern.
inline int sampledRow(int k, int count) {
  constexpr std::uint32_t kGoldenFraction = 0x9E3779B9;
  return static_cast<int>(std::uint64_t{k * kGoldenFraction} * count >> 32);
}

}  // namespace gamemath
