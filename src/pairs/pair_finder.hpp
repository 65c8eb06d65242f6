#pragma once

#include "columns/bounding_rows.hpp"
#include "pairs/hull_pairs.hpp"
#include "pairs/strip_sweep.hpp"

namespace gamemath {

/// Finds overlapping rows, and keeps its memory from call to call.
class PairFinder {
 public:
  /// The pairs between two sets or, given the same object twice, each pair within it once with the lower
  /// row number first. The list holds row indices, and lasts until the next call.
  const PairList& find(const Set& first, const Set& second);
  /// The same within one set of circles or rectangles, for callers that need not link the turned shapes.
  const PairList& findUpright(const Set& set);

  // All of these are about the last call.

  [[nodiscard]] const PairList& pairs() const { return pairs_; }
  /// How many rows held NaN or Infinity.
  [[nodiscard]] int skipped() const { return skipped_; }
  [[nodiscard]] const PairRows& firstRows() const { return rows_[0]; }
  [[nodiscard]] const PairRows& secondRows() const { return rows_[within_ ? 0 : 1]; }

 private:
  enum class Split : std::uint8_t { None, Done, GaveUp };

  /// False if it gave up. See StripSweep::run.
  bool sweepRows(double share = 1);
  Split splitPiles(const PairRows& first, const PairRows& second);

  std::array<BoundingRows, 2> bounding_;
  std::array<PairRows, 2> rows_;
  bool within_ = false;
  StripSweep sweep_;
  HullPairs hulls_;
  PairList pairs_;
  int skipped_ = 0;
  std::array<Buffer<std::int32_t>, 3> listings_;
};

}  // namespace gamemath
