#pragma once

#include "columns/set.hpp"
#include "index/tree_search.hpp"

namespace gamemath {

/// The usable rows of a set in a BoxTree, ranked by their numbers. It is slow to build, but no layout of
/// rows makes it slow to search. It honours a listing.
class RowTree {
 public:
  /// For casts: each box holds all that may touch its row. Items are rows.
  void buildOfBounds(const Set& set, bool withPoints);
  [[nodiscard]] std::span<const BoxNode> nodes() const { return tree_.nodes(); }

  /// For `findNearest`.
  void buildOfCores(const Set& set);
  /// Lowers the probe's limit and rank to those of the row nearest to its box, other than `ignoredRow`.
  void findNearest(Probe& probe, int ignoredRow) const;

 private:
  void visit(int node, Probe& probe, int ignoredRow) const;

  Buffer<BoxEntry> entries_;
  BoxTree tree_;
  /// For each lane of each node, the largest radius under it.
  Buffer<std::array<double, 4>> radii_;
};

}  // namespace gamemath
