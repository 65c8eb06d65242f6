#pragma once

#include "columns/set.hpp"
#include "pairs/pair_list.hpp"

namespace gamemath {

/// The way to find pairs that no layout defeats: a k-d tree over edges, radii and layers, in doubles,
/// walked against itself and split only where the walk goes. It takes over from StripSweep.
class PairTree {
 public:
  /// Appends the pairs within one set (if `a` is `b`) or between two.
  void run(const Set& a, const Set& b, PairList& pairs);

 private:
  /// Whatever can meet one of its rows can meet a summary.
  struct Summary {
    AxisAligned shape;
    Layers layers{0, 0};
  };

  /// Items `begin` to `end`, and how to split them.
  struct Node {
    Summary summary;
    int begin = 0;
    int end = 0;
    /// The first of two; 0 until the node is split.
    int children = 0;
    int key = 0;
  };

  struct Item {
    double key;
    int row;
  };

  int plant(const Set& set);
  void addNode(const Set& set, int begin, int end, bool byLayers);
  int childrenOf(const Set& set, int node);
  int splitAtMedian(int begin, int end, bool keepEqualsTogether);
  void walk(int nodeA, int nodeB);
  void testLeaves(const Node& leafA, const Node& leafB);

  Buffer<Item> items_;
  Buffer<Node> nodes_;
  const Set* a_ = nullptr;
  const Set* b_ = nullptr;
  PairList* pairs_ = nullptr;
};

}  // namespace gamemath
