#pragma once

#include <array>

#include "columns/row_quad.hpp"
#include "math/tolerance.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Rows in a grid by their centres, each as a disc in floats that holds it. Where rows are evenly spread, it
/// builds and searches several times faster than a tree. Elsewhere a search gives up after a fixed amount of
/// work, and its caller turns to something else.
///
/// The rows are sorted by cell in reading order, so the cells of one line that a search covers are one run
/// of memory, which is tested four rows at a time. Cells are narrow because a run's ends cost nothing.
///
///     | | | | | | | | | | |
///     | | |#|#|#|#| | | | |   <- a run
///     | | |#|#|#|#| | | | |   <- a run
///     | | | | | | | | | | |
///
/// The grid covers where most rows are, and the cells of its rim take in all that lies beyond them. A few
/// oversized rows, which would widen every search, have a run of their own that every search tests.
class RowGrid {
 public:
  /// By default, a search that would test more rows gives up.
  static constexpr int kMostRows = 192;

  /// One search, worked out ahead of its gathering. Lengths are floats, from the grid's origin.
  struct Window {
    /// The first column and line, and the last. The first line is negative if the search is too large.
    std::array<std::int32_t, 4> cells;
    float x, y;
    /// The direction of a move.
    float wayX, wayY;
    /// With room for rounding.
    float radius;
    float limit;
  };

  /// Where a search leaves rows that may answer it, each with a cost that its answer cannot beat. The costs
  /// are the bits of floats from 0 up, which order as the floats do. Each needs room for `mostRows + 4`.
  struct Candidates {
    std::int32_t* rows;
    std::int32_t* costs;
  };

  /// Takes the usable rows that can meet `askers`, and returns how many rows held NaN or Infinity. It honours
  /// a listing.
  int build(const Set& set, Layers askers, int mostRows = kMostRows);

  /// From now on, searches give `numbers[row]` for each row.
  void renumber(const std::int32_t* numbers);

  /// The side of the square that a row has to itself, on average.
  [[nodiscard]] double spacing() const { return spacing_; }

  /// Finds the bounds of the rows, for `gapTo` and `around`.
  void measureBounds();

  /// Along each axis, a distance from the point that no row is within.
  [[nodiscard]] Vec2 gapTo(Vec2 point) const {
    return gapBetween({point, point}, bounds_) * (1 - kFloatError);
  }

  /// Covers the rows within `reach` of a point. The cost is the distance, and may be up to `limit`. `gap` is
  /// the point's `gapTo`.
  [[nodiscard]] Window around(Vec2 point, Vec2 gap, double reach, double limit) const {
    F64x2 spread = splat(reach);
    // From outside the rows' bounds, only a sliver of the disc reaches in.
    if (gap != Vec2{})
      spread = squareRoot(greater(spread * spread - F64x2{gap.y * gap.y, gap.x * gap.x}, F64x2{}));
    return windowOf(point, {}, 0, 0, reach, spread, limit);
  }

  /// Covers the rows that a disc meets on a move. The cost is how far it has gone by then.
  [[nodiscard]] Window along(Vec2 from, Vec2 way, double travel, double radius) const {
    return windowOf(from, way, travel, radius, 0, F64x2{}, travel);
  }

  [[nodiscard]] bool coversAll(const Window& window) const {
    return window.cells == std::array{0, 0, columns_ - 1, lines_ - 1};
  }

  // Each returns how many candidates it found, or -1 if it gave up.

  [[nodiscard]] int gatherAround(const Window& window, Candidates out) const {
    const F32x4 limit = splat(window.limit);
    return gather(window, out, [&](F32x4 x, F32x4 y, F32x4 radius) {
      const F32x4 cost = squareRoot(x * x + y * y) * narrowing_ - radius;
      return std::pair{cost, cost <= limit};
    });
  }

  [[nodiscard]] int gatherAlong(const Window& window, Candidates out) const {
    const F32x4 limit = splat(window.limit);
    const F32x4 wayX = splat(window.wayX);
    const F32x4 wayY = splat(window.wayY);
    return gather(window, out, [&](F32x4 x, F32x4 y, F32x4 radius) {
      const F32x4 ahead = x * wayX + y * wayY;
      const F32x4 aside = x * wayY - y * wayX;
      // NaN if the line passes by, which fails both tests.
      const F32x4 halfChord = squareRoot((radius - aside) * (radius + aside));
      return std::pair{ahead - halfChord, (ahead - halfChord <= limit) & (ahead + halfChord >= 0)};
    });
  }

 private:
  static constexpr int kMostLines = 24;
  static constexpr int kMostOversized = 32;

  void fitTo(const Set& set, Layers askers);
  int measure(const Set& set, Layers askers);
  void setOversizedApart(int count);
  void sortByCell(int count);

  /// The nearest whole number to each lane, within 0 and `last`. It never falls as a lane rises.
  static I32x4 nearestWithin(F32x4 value, F32x4 last, F32x4 noFraction) {
    return std::bit_cast<I32x4>(lesser(greater(F32x4{}, value), last) + noFraction) -
           std::bit_cast<I32x4>(noFraction);
  }

  [[nodiscard]] Window windowOf(Vec2 from, Vec2 way, double travel, double radius, double reach, F64x2 spread,
                                double limit) const {
    const F64x2 start = F64x2{from.x, from.y} - F64x2{origin_.x, origin_.y};
    const F64x2 end = start + F64x2{way.x, way.y} * travel;
    const double lengths = std::abs(start[0]) + std::abs(start[1]) + travel + radius + reach;
    radius += lengths * kFloatError + padding_;
    const F64x2 grown = spread + (radius + largestRadius_);
    const F32x4 edges = narrow(lesser(start, end) - grown, greater(start, end) + grown);
    const F32x4 line = narrow(start, F64x2{way.x, way.y});
    Window window{std::bit_cast<std::array<std::int32_t, 4>>(
                      nearestWithin(edges * scale_ + shift_, last_, noFraction_)),
                  line[0],
                  line[1],
                  line[2],
                  line[3],
                  static_cast<float>(radius),
                  static_cast<float>(limit)};
    if (!(lengths < longestSearch_) || window.cells[3] - window.cells[1] >= kMostLines) window.cells[1] = -1;
    return window;
  }

  /// `costsOf` takes four discs as seen from the window, and gives their costs and whether to keep them.
  template <class Test>
  [[nodiscard]] [[gnu::always_inline]] int gather(const Window& window, Candidates out, Test costsOf) const {
    const auto [left, top, right, bottom] = window.cells;
    if (top < 0) return -1;
    const F32x4 fromX = splat(window.x);
    const F32x4 fromY = splat(window.y);
    const F32x4 ownRadius = splat(window.radius);
    int count = 0;
    const auto test = [&](int at, int end) __attribute__((always_inline)) {
      // Most runs take one step, and an empty one costs less than a branch to pass it by.
      do {
        const auto [costs, keep] = costsOf(load<F32x4>(&x_[at]) - fromX, load<F32x4>(&y_[at]) - fromY,
                                           load<F32x4>(&radius_[at]) + ownRadius);
        const unsigned lanes = laneBits(keep) & ((1U << std::min(end - at, 4)) - 1);
        storePacked(out.rows + count, load<I32x4>(&rows_[at]), lanes);
        count += storePacked(out.costs + count, std::bit_cast<I32x4>(greater(F32x4{}, costs)), lanes);
        at += 4;
      } while (at < end);
    };
    int rowsLeft = mostRows_ - (oversizedEnd_ - oversizedBegin_);
    const std::int32_t* starts = &cellStarts_[top * columns_];
    for (int line = top; line <= bottom; ++line, starts += columns_) {
      rowsLeft -= starts[right + 1] - starts[left];
      if (rowsLeft < 0) return -1;
      test(starts[left], starts[right + 1]);
    }
    if (oversizedBegin_ < oversizedEnd_) test(oversizedBegin_, oversizedEnd_);
    return count;
  }

  Vec2 origin_;
  Aabb bounds_;
  double spacing_ = 0;
  int mostRows_ = 0;
  int columns_ = 0;
  int lines_ = 0;
  // From lengths to cells, each as x, y, x, y.
  F32x4 scale_{};
  F32x4 shift_{};
  F32x4 last_{};
  // Constants, kept here because V8 loads a vector faster than it builds one.
  F32x4 noFraction_ = splat(0x1p23F);
  F32x4 narrowing_ = splat(1 - kFloatError);
  /// For the tolerance of the exact tests.
  double padding_ = 0;
  /// Oversized rows aside.
  double largestRadius_ = 0;
  /// 0 if too many rows are beyond the range of floats, so that every search gives up.
  double longestSearch_ = 0;

  // In the set's order. After the grid's cells come one for oversized rows, and one for rows that are left
  // out.
  Buffer<float> unsorted_;
  Buffer<std::int32_t> cells_;
  // In the order of cells.
  Buffer<std::int32_t> cellStarts_;
  Buffer<float> x_;
  Buffer<float> y_;
  Buffer<float> radius_;
  Buffer<std::int32_t> rows_;
  int oversizedBegin_ = 0;
  int oversizedEnd_ = 0;
};

}  // namespace gamemath
