#pragma once

#include "index/hull_tree.hpp"
#include "pairs/pair_list.hpp"
#include "pairs/pair_rows.hpp"

namespace gamemath {

/// Finds pairs in HullTrees, where StripSweep gives up. Of two rows, the one in the larger class of size
/// looks for the other: a long row crosses few hulls of short ones, but a short row lies in many of long
/// ones.
class HullPairs {
 public:
  /// Appends the pairs within one set (if `a` is `b`), with the lower row number first, or between two.
  void run(const PairRows& a, const PairRows& b, PairList& pairs);

 private:
  std::array<HullTree, 2> trees_;
};

}  // namespace gamemath
