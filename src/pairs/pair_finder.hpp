#pragma once

#include "pairs/pair_tree.hpp"
#include "pairs/strip_sweep.hpp"

namespace gamemath {

/// Finds overlapping rows, and keeps its memory from call to call.
class PairFinder {
 public:
  /// The pairs between two sets or, given the same object twice, each pair within it once with the lower
  /// row number first. The list holds row indices, and lasts until the next call.
  const PairList& find(const Set& a, const Set& b);

  [[nodiscard]] const PairList& pairs() const { return pairs_; }
  /// How many rows of the last call held NaN or Infinity.
  [[nodiscard]] int skipped() const { return skipped_; }

 private:
  enum class Split : std::uint8_t { None, Done, GaveUp };

  Split splitPiles(const Set& a, const Set& b);

  StripSweep sweep_;
  PairTree tree_;
  PairList pairs_;
  int skipped_ = 0;
  std::array<Buffer<std::int32_t>, 3> listings_;
};

}  // namespace gamemath
