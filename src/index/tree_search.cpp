#include "index/tree_search.hpp"

#include "support/assert.hpp"

namespace gamemath {
namespace {

struct Costs {
  F64x2 cost;
  I64x2 inReach;
};

[[gnu::always_inline]] inline Costs costsOf(const BoxNode& node, int lane, const Probe& probe) {
  // How far the probe's box must move along each axis to begin, and to end, meeting each box.
  const F64x2 beginX = load<F64x2>(&node.minX[lane]) - probe.box.max.x;
  const F64x2 beginY = load<F64x2>(&node.minY[lane]) - probe.box.max.y;
  const F64x2 endX = load<F64x2>(&node.maxX[lane]) - probe.box.min.x;
  const F64x2 endY = load<F64x2>(&node.maxY[lane]) - probe.box.min.y;
  constexpr F64x2 kZero{};
  if (probe.kind == Probe::Kind::Overlap)
    return {kZero, (greater(beginX, beginY) <= kZero) & (lesser(endX, endY) >= kZero)};
  if (probe.kind == Probe::Kind::Cast) {
    const Vec2 inverse = probe.inverseDelta;
    const F64x2 enter = greater(
        greater(lesser(beginX * inverse.x, endX * inverse.x), lesser(beginY * inverse.y, endY * inverse.y)),
        kZero);
    const F64x2 leave =
        lesser(greater(beginX * inverse.x, endX * inverse.x), greater(beginY * inverse.y, endY * inverse.y));
    return {enter, enter <= lesser(leave, splat(probe.limit))};
  }
  const F64x2 gapX = greater(greater(beginX, -endX), kZero);
  const F64x2 gapY = greater(greater(beginY, -endY), kZero);
  const F64x2 gap = greater(squareRoot(gapX * gapX + gapY * gapY) - probe.slack, kZero);
  return {gap, gap <= probe.limit};
}

[[gnu::always_inline]] inline I32x4 isShutOut(const BoxNode& node, Layers layers) {
  return ((load<U32x4>(&node.layer) & layers.mask) == 0) | ((load<U32x4>(&node.mask) & layers.layer) == 0);
}

}  // namespace

void Frontier::open(const BoxNode& node, const Probe& probe) {
  assert(size_ + 4 <= std::ssize(waiting_));
  const I32x4 shutOut = isShutOut(node, probe.layers);
  if (probe.kind == Probe::Kind::Overlap) {
    // With no order to keep, each lane is written and kept or not, with no branch.
    const unsigned lanes =
        laneBits(narrow(costsOf(node, 0, probe).inReach, costsOf(node, 2, probe).inReach) & ~shutOut);
    int size = size_;
#pragma unroll
    for (int lane = 0; lane < 4; ++lane) {
      waiting_[size] = {0, node.rank[lane], node.child[lane]};
      size += static_cast<int>((lanes >> lane) & 1);
    }
    size_ = size;
    return;
  }
  const Costs low = costsOf(node, 0, probe);
  const Costs high = costsOf(node, 2, probe);
  const auto costs = std::bit_cast<std::array<double, 4>>(std::array{low.cost, high.cost});
  Waiting* const first = waiting_.data() + size_;
  Waiting* end = first;
  for (unsigned lanes = laneBits(narrow(low.inReach, high.inReach) & ~shutOut); lanes != 0;
       lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    *end = {costs[lane], node.rank[lane], node.child[lane]};
    // Only the cheapest is kept on top. Sorting the rest costs more than it saves.
    const int swap =
        end != first && (end[-1].cost < end->cost || (end[-1].cost == end->cost && end[-1].rank < end->rank));
    const Waiting added = *end;
    *end = end[-swap];
    end[-swap] = added;
    ++end;
  }
  size_ += static_cast<int>(end - first);
}

void TreeSearch::start(std::span<const BoxNode> nodes, const Probe& probe) {
  nodes_ = nodes.data();
  opened_ = 0;
  frontier_.clear();
  if (!nodes.empty()) frontier_.open(nodes.back(), probe);
}

int TreeSearch::next(const Probe& probe) {
  for (int child = 0; frontier_.pop(probe, child); ++opened_) {
    if (child < 0) return ~child;
    frontier_.open(nodes_[child], probe);
  }
  return -1;
}

}  // namespace gamemath
