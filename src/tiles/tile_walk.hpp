#pragma once

// The usual walk along a ray takes one cell a step, and chooses between two axes each time, which the
// processor cannot predict. This one takes a line a step. For a ray that is more level than steep the lines
// are the map's rows, and in each it crosses one run of cells, which one load of bits shows to be empty:
//
//     . A====-. . . . . . .       line 0: cells 1 to 3
//     . . . -======-. . . .       line 1: cells 3 to 6
//     . . . . . . -===# B .       line 2: cells 6 to 9, of which 8 is occupied
//
// Each run is a little wider than the ray, so no tile that it touches is missed, even at a corner.

#include <tuple>

#include "math/scalar.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// Yields the occupied cells that a segment meets or very nearly meets, in the order that it comes to them.
class TileWalk {
 public:
  /// Whether rounding is small enough, beside a tile, for a walk. `margin` is more than all the rounding.
  static bool suits(const TileMap& map, double margin) {
    return margin * largestPart(map.tilesPerUnit()) < kWidestMargin;
  }

  /// `from` is relative to the map's corner.
  [[gnu::always_inline]] TileWalk(const TileMap& map, Vec2 from, Vec2 delta, double margin)
      : map_(map), lines_(map.lines()), margin_(kNarrowestMargin + margin * largestPart(map.tilesPerUnit())) {
    const auto scale = load<F64x2>(&map.tilesPerUnit());
    const F64x2 way = F64x2{delta.x, delta.y} * scale;
    steep_ = std::abs(way[1]) > std::abs(way[0]);
    const I64x2 swaps = I64x2{} - int(steep_);
    const auto inLineOrder = [&](F64x2 v) { return swaps ? F64x2{v[1], v[0]} : v; };
    from_ = inLineOrder(F64x2{from.x, from.y} * scale);
    way_ = inLineOrder(way);
    lastCell_ = inLineOrder(F64x2{double(map.columns()), double(map.rows())}) - 1;

    // A level ray is tilted, by less than the margin, so that its slope is finite.
    const double rise = greater(std::abs(way_[1]), margin_ / 2);
    cellsPerLine_ = way_[0] / rise;
    lineStep_ = way_[1] < 0 ? -1 : 1;

    const F64x2 low = lesser(from_, from_ + way_);
    const F64x2 high = greater(from_, from_ + way_);
    const I64x2 outside = (low < 0) | (high > lastCell_ + 1);
    if ((outside[0] | outside[1]) != 0) clipToMap();
    findSpan();
    line_ = lineAt(begin_, -1);
    if (begin_ > end_) lastLine_ = line_ - lineStep_;
  }

  /// Ends the walk at a fraction of the segment.
  void limitTo(double t) {
    end_ = lesser(end_, t);
    findSpan();
    const I32x4 cells = cellsOf(F64x2{lowest_[0], highest_[0]});
    unreadFirst_ = std::max(unreadFirst_, cells[0]);
    unreadLast_ = std::min(unreadLast_, cells[1]);
    const auto bitsBelow = [&](int cell) {
      return (std::uint64_t{1} << std::clamp(cell - runStart_, 0, TileLines::kLongestRun)) - 1;
    };
    bits_ &= bitsBelow(cells[1] + 1) & ~bitsBelow(cells[0]);
  }

  [[gnu::always_inline]] bool next(int& column, int& row) {
    if (bits_ == 0 && !findRun()) return false;
    const int bit = way_[0] < 0 ? 63 - std::countl_zero(bits_) : std::countr_zero(bits_);
    bits_ ^= std::uint64_t{1} << bit;
    const int cell = runStart_ + bit;
    column = steep_ ? runLine_ : cell;
    row = steep_ ? cell : runLine_;
    return true;
  }

 private:
  // In cells. The narrowest covers the rounding of the walk's own steps.
  static constexpr double kNarrowestMargin = 0x1p-20;
  static constexpr double kWidestMargin = 0x1p-4;
  /// After so many empty lines in a row, the pyramid is asked how far the empty ground goes on.
  static constexpr int kLinesBeforeSkip = 32;

  /// The cells that hold two places, as the first two of four integers.
  static I32x4 cellsOf(F64x2 places) {
    const auto bits = std::bit_cast<I32x4>(__builtin_elementwise_floor(places) + kIntegerBias);
    return __builtin_shufflevector(bits, bits, 0, 2, 0, 2);
  }

  /// The line at a fraction of the segment, or the next if that is within the margin, ahead (1) or behind
  /// (-1).
  [[nodiscard]] int lineAt(double t, int side) const {
    const double line = from_[1] + way_[1] * t + margin_ * (side * lineStep_);
    return truncate(lesser(greater(splat(line), F64x2{}), lastCell_)[1]);
  }

  [[gnu::always_inline]] void findSpan() {
    const double first = from_[0] + way_[0] * begin_;
    const double last = from_[0] + way_[0] * end_;
    const F64x2 span = lesser(F64x2{first, -first}, F64x2{last, -last}) * F64x2{1, -1};
    const F64x2 cells = lesser(greater(span + F64x2{-margin_, margin_}, F64x2{}), splat(lastCell_[0]));
    lowest_ = splat(cells[0]);
    highest_ = splat(cells[1]);
    lastLine_ = lineAt(end_, 1);
  }

  /// Where the present line's run begins and ends, before it is cut to the segment's ends.
  [[nodiscard]] F64x2 runOfLine() const {
    const double middle = from_[0] + (line_ + 0.5 - from_[1]) * lineStep_ * cellsPerLine_;
    const double half = std::abs(cellsPerLine_) * (0.5 + 2 * margin_) + margin_;
    return F64x2{middle - half, middle + half};
  }

  /// Reads on to the next run that has an occupied cell.
  [[gnu::always_inline]] bool findRun() {
    if (unreadLast_ >= unreadFirst_ && readLongRun()) return true;
    const int lineLength = steep_ ? map_.rows() : map_.columns();
    for (int lines = 0; (lines = (lastLine_ - line_) * lineStep_ + 1) > 0; skipEmptyGround()) {
      F64x2 run = runOfLine();
      int start = lines_.startOf(steep_, line_);
      for (lines = std::min(lines, kLinesBeforeSkip); lines > 0; --lines) {
        const I32x4 cells = cellsOf(lesser(greater(run, lowest_), highest_));
        const int count = cells[1] - cells[0] + 1;
        runLine_ = line_;
        line_ += lineStep_;
        if (count <= TileLines::kLongestRun) [[likely]] {
          runStart_ = cells[0];
          bits_ = lines_.bits().run(start + cells[0], count);
          if (bits_ != 0) return true;
        } else {
          unreadFirst_ = cells[0];
          unreadLast_ = cells[1];
          if (readLongRun()) return true;
        }
        run += cellsPerLine_;
        start += lineStep_ * lineLength;
      }
      if (line_ == lastLine_ + lineStep_) break;
    }
    return false;
  }

  /// Reads a run that one load cannot hold, piece by piece.
  bool readLongRun() {
    while (unreadLast_ >= unreadFirst_) {
      const int count = std::min(unreadLast_ - unreadFirst_ + 1, TileLines::kLongestRun);
      if (way_[0] < 0)
        runStart_ = (unreadLast_ -= count) + 1;
      else
        runStart_ = (unreadFirst_ += count) - count;
      bits_ = lines_.bits().run(lines_.startOf(steep_, runLine_) + runStart_, count);
      if (bits_ != 0) return true;
    }
    return false;
  }

  /// Passes the lines whose runs are all inside the largest empty block about the present one.
  void skipEmptyGround() {
    const F64x2 run = lesser(greater(runOfLine(), lowest_), highest_);
    const I32x4 cells = cellsOf(run);
    const auto isEmpty = [&](int level) {
      const int cell = cells[0] >> level;
      const int line = line_ >> level;
      return (map_.contentsAt(level, steep_ ? line : cell, steep_ ? cell : line) & contents::kAnything) == 0;
    };
    const int lowestLevel = std::bit_width(unsigned(cells[0] ^ cells[1]));
    int level = lowestLevel;
    while (level < map_.levels() && isEmpty(level)) ++level;
    if (level-- == lowestLevel) return;
    const int side = 1 << level;
    const int along = cells[0] & -side;
    const double room = way_[0] < 0 ? run[0] - along : along + side - run[1];
    const int linesInBlock = lineStep_ < 0 ? line_ % side : side - 1 - line_ % side;
    line_ += lineStep_ * truncate(lesser(double(linesInBlock), room / std::abs(cellsPerLine_)));
  }

  /// Finds the part of the segment that is over the map.
  void clipToMap() {
    for (int axis = 0; axis < 2; ++axis) {
      const double toFirst = -margin_ - from_[axis];
      const double toLast = lastCell_[axis] + 1 + margin_ - from_[axis];
      if (way_[axis] == 0) {
        if (toFirst > 0 || toLast < 0) end_ = -1;
        continue;
      }
      begin_ = greater(begin_, lesser(toFirst / way_[axis], toLast / way_[axis]));
      end_ = lesser(end_, greater(toFirst / way_[axis], toLast / way_[axis]));
    }
    // A miss may have made either one infinite.
    if (begin_ > end_) std::tie(begin_, end_) = std::pair(1.0, 0.0);
  }

  const TileMap& map_;
  const TileLines& lines_;
  double margin_;
  /// The lines are columns.
  bool steep_;
  // In cells: along the lines, and then across them.
  F64x2 from_;
  F64x2 way_;
  F64x2 lastCell_;
  double cellsPerLine_;
  int lineStep_;

  /// The part of the segment that is walked, and the cells and lines that it spans.
  double begin_ = 0;
  double end_ = 1;
  F64x2 lowest_;
  F64x2 highest_;
  int lastLine_ = 0;

  /// The next line to read.
  int line_;
  /// The last run read, and its cells that have not been yielded.
  int runLine_ = 0;
  int runStart_ = 0;
  std::uint64_t bits_ = 0;
  int unreadFirst_ = 0;
  int unreadLast_ = -1;
};

}  // namespace gamemath
