#include "spatial/pair_tree.hpp"

namespace gamemath {
namespace {

constexpr int kLeafSize = 12;
constexpr int kDimensions = 5;

std::array<double, kDimensions> coordinatesOf(const Upright& shape) {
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
  return build(set, begin, items_.size(), true);
}

// Levels take turns to split by layers and by geometry, so neither can hide the other.
int PairTree::build(const Set& set, int begin, int end, bool byLayers) {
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
  const int node = nodes_.size();
  nodes_.push({summary, begin, end});
  if (end - begin <= kLeafSize) return node;

  int widest = 0;
  for (int axis = 1; axis < kDimensions; ++axis) {
    if (high[axis] - low[axis] > high[widest] - low[widest]) widest = axis;
  }
  const bool splitLayers = shared != summary.layers && (byLayers || high[widest] == low[widest]);
  for (int k = begin; k < end; ++k) {
    const int row = items_[k].row;
    if (!splitLayers) {
      items_[k].key = coordinatesOf(set[row])[widest];
    } else {
      items_[k].key = (shared.layer != summary.layers.layer ? set.layer : set.mask).bitsAt(row);
    }
  }
  const int middle = splitAtMedian(begin, end, splitLayers);
  build(set, begin, middle, !splitLayers);
  const int second = build(set, middle, end, !splitLayers);
  nodes_[node].second = second;
  return node;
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
  if (a.second == 0 && b.second == 0) {
    testLeaves(a, b);
  } else if (nodeA == nodeB) {
    walk(nodeA + 1, nodeA + 1);
    walk(nodeA + 1, a.second);
    walk(a.second, a.second);
  } else if (a.end - a.begin > b.end - b.begin) {
    walk(nodeA + 1, nodeB);
    walk(a.second, nodeB);
  } else {
    walk(nodeA, nodeB + 1);
    walk(nodeA, b.second);
  }
}

void PairTree::testLeaves(const Node& leafA, const Node& leafB) {
  for (int i = leafA.begin; i < leafA.end; ++i) {
    const int rowA = items_[i].row;
    const Upright shape = (*a_)[rowA];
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
