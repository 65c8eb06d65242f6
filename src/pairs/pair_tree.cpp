// Each node sums up its rows as one shape and one set of layers, so that if two summaries cannot meet, none
// of their rows can. The walk starts with the two roots, and splits the larger node of each pair that may
// meet. A node is split at the median of whichever of its rows' four edges or radius varies most. Splitting
// by edges and not by centres is what parts long slats that lie across each other, and splitting by layers is
// what parts a pile. A node that the walk never needs to open is never split.

#include "pairs/pair_tree.hpp"

namespace gamemath {
namespace {

constexpr int kLeafSize = 12;
constexpr int kDimensions = 5;
/// Keys to split by, after the coordinates.
constexpr int kLayerKey = kDimensions;
constexpr int kMaskKey = kDimensions + 1;

std::array<double, kDimensions> coordinatesOf(const AxisAligned& shape) {
  return {shape.core.min.x, shape.core.min.y, shape.core.max.x, shape.core.max.y, shape.radius};
}

}  // namespace

void PairTree::run(const Set& a, const Set& b, PairList& pairs) {
  a_ = &a;
  b_ = &b;
  pairs_ = &pairs;
  const int rows = &a == &b ? a.count : a.count + b.count;
  items_.renew(rows);
  items_.clear();
  nodes_.renew(rows / 3);
  nodes_.clear();
  const int rootA = plant(a);
  walk(rootA, &a == &b ? rootA : plant(b));
}

int PairTree::plant(const Set& set) {
  const int begin = items_.size();
  for (int row = 0; row < set.count; ++row) {
    if (set.isUsable(row)) items_.push({0, row});
  }
  addNode(set, begin, items_.size(), true);
  return nodes_.size() - 1;
}

// Levels take turns to split by layers and by geometry, so neither can hide the other.
void PairTree::addNode(const Set& set, int begin, int end, bool byLayers) {
  Summary summary;
  Layers shared{kAllLayers, kAllLayers};
  auto low = std::array{kInfinity, kInfinity, kInfinity, kInfinity, kInfinity};
  auto high = std::array{-kInfinity, -kInfinity, -kInfinity, -kInfinity, 0.0};
  for (int k = begin; k < end; ++k) {
    const auto coordinates = coordinatesOf(set[items_[k].row]);
    for (int axis = 0; axis < kDimensions; ++axis) {
      low[axis] = lesser(low[axis], coordinates[axis]);
      high[axis] = greater(high[axis], coordinates[axis]);
    }
    const Layers layers = set.layersOf(items_[k].row);
    summary.layers = {summary.layers.layer | layers.layer, summary.layers.mask | layers.mask};
    shared = {shared.layer & layers.layer, shared.mask & layers.mask};
  }
  summary.shape = {{{low[0], low[1]}, {high[2], high[3]}}, high[4]};
  int key = 0;
  for (int axis = 1; axis < kDimensions; ++axis) {
    if (high[axis] - low[axis] > high[key] - low[key]) key = axis;
  }
  if (shared != summary.layers && (byLayers || high[key] == low[key])) {
    key = shared.layer != summary.layers.layer ? kLayerKey : kMaskKey;
  }
  nodes_.push({.summary = summary, .begin = begin, .end = end, .key = key});
}

int PairTree::childrenOf(const Set& set, int node) {
  const auto [summary, begin, end, children, key] = nodes_[node];
  if (children != 0) return children;
  const bool byLayers = key >= kLayerKey;
  for (int k = begin; k < end; ++k) {
    const int row = items_[k].row;
    items_[k].key =
        byLayers ? (key == kLayerKey ? set.layer : set.mask).bitsAt(row) : coordinatesOf(set[row])[key];
  }
  const int middle = splitAtMedian(begin, end, byLayers);
  assert(begin < middle && middle < end);
  const int first = nodes_.size();
  addNode(set, begin, middle, !byLayers);
  addNode(set, middle, end, !byLayers);
  return nodes_[node].children = first;
}

int PairTree::splitAtMedian(int begin, int end, bool keepEqualsTogether) {
  Item* first = &items_[begin];
  Item* last = first + (end - begin);
  Item* middle = first + (end - begin) / 2;
  std::nth_element(first, middle, last, [](const Item& a, const Item& b) { return a.key < b.key; });
  if (keepEqualsTogether) {
    const double median = middle->key;
    Item* equalsBegin = std::partition(first, middle, [=](const Item& item) { return item.key < median; });
    Item* equalsEnd = std::partition(middle, last, [=](const Item& item) { return item.key <= median; });
    middle = equalsBegin - first > last - equalsEnd ? equalsBegin : equalsEnd;
  }
  return begin + static_cast<int>(middle - first);
}

void PairTree::walk(int nodeA, int nodeB) {
  const Node& a = nodes_[nodeA];
  const Node& b = nodes_[nodeB];
  if (!canMeet(a.summary.layers, b.summary.layers) || !overlaps(a.summary.shape, b.summary.shape)) return;
  const int sizeA = a.end - a.begin;
  const int sizeB = b.end - b.begin;
  if (sizeA <= kLeafSize && sizeB <= kLeafSize) {
    testLeaves(a, b);
  } else if (nodeA == nodeB) {
    const int first = childrenOf(*a_, nodeA);
    walk(first, first);
    walk(first, first + 1);
    walk(first + 1, first + 1);
  } else if (sizeA > sizeB) {
    const int first = childrenOf(*a_, nodeA);
    walk(first, nodeB);
    walk(first + 1, nodeB);
  } else {
    const int first = childrenOf(*b_, nodeB);
    walk(nodeA, first);
    walk(nodeA, first + 1);
  }
}

void PairTree::testLeaves(const Node& leafA, const Node& leafB) {
  for (int i = leafA.begin; i < leafA.end; ++i) {
    const int rowA = items_[i].row;
    const AxisAligned shape = (*a_)[rowA];
    const Layers layers = a_->layersOf(rowA);
    if (!canMeet(layers, leafB.summary.layers) || !overlaps(shape, leafB.summary.shape)) continue;
    for (int j = &leafA == &leafB ? i + 1 : leafB.begin; j < leafB.end; ++j) {
      const int rowB = items_[j].row;
      if (!overlaps(shape, (*b_)[rowB]) || !canMeet(layers, b_->layersOf(rowB))) continue;
      const bool swap = a_ == b_ && rowB < rowA;
      pairs_->push(swap ? rowB : rowA, swap ? rowA : rowB);
    }
  }
}

}  // namespace gamemath
