#pragma once

#include <span>

#include "index/box_tree.hpp"
#include "index/probe.hpp"

namespace gamemath {

/// The entries that a depth-first search has still to visit, with the cheapest of the last node on top.
class Frontier {
 public:
  // Not defaulted, or the stack would be zeroed for every search.
  Frontier() {}  // NOLINT(modernize-use-equals-default)

  void open(const BoxNode& node, const Probe& probe);

  /// Takes the next entry that the probe still admits; false if there is none.
  bool pop(const Probe& probe, int& child) {
    while (size_ > 0) {
      const Waiting& top = waiting_[--size_];
      child = top.child;
      if (probe.admits(top.cost, top.rank)) return true;
    }
    return false;
  }

  void clear() { size_ = 0; }

 private:
  struct Waiting {
    double cost;
    int rank;
    int child;
  };

  std::array<Waiting, 3 * BoxTree::kMaxLevels + 4> waiting_;
  int size_ = 0;
};

/// Walks a BoxTree's nodes, and yields the items that the probe admits, cheap ones early.
class TreeSearch {
 public:
  void start(std::span<const BoxNode> nodes, const Probe& probe);

  /// The next item, or -1.
  int next(const Probe& probe);

  [[nodiscard]] int nodesOpened() const { return opened_; }

 private:
  const BoxNode* nodes_ = nullptr;
  int opened_ = 0;
  Frontier frontier_;
};

}  // namespace gamemath
