#include "set_queries/row_tree.hpp"

#include "math/tolerance.hpp"

namespace gamemath {

void RowTree::buildOfBounds(const Set& set, bool withPoints) {
  BoxEntry* end = entries_.renew(set.count);
  for (int row = 0; row < set.count; ++row) {
    if (!set.isUsable(row)) continue;
    const AxisAligned shape = set[row];
    const double extent = largestPart({set.width[row], set.height[row]});
    if (extent == 0 && !withPoints) continue;
    const double margin = RoundingError{largestPart(set.positionOf(row)), extent}.margin();
    *end++ = {shape.core.grown(shape.radius + margin), set.layersOf(row), set.numberOf(row), ~row};
  }
  tree_.build({entries_.data(), end});
}

// A circle's box reaches out at its corners, so among circles that lie close together, every box would be
// nearer than the nearest circle. Here the boxes hold only centres, and each keeps the largest radius under
// it. The distance to a box less that radius is a tight bound, and for a single row it is the very distance,
// to the last bit, so that even a pile of ties is pruned by rank.
void RowTree::buildOfCores(const Set& set) {
  BoxEntry* end = entries_.renew(set.count);
  for (int row = 0; row < set.count; ++row) {
    if (set.isUsable(row)) *end++ = {set[row].core, set.layersOf(row), set.numberOf(row), ~row};
  }
  tree_.build({entries_.data(), end});
  const std::span<const BoxNode> all = nodes();
  radii_.assign(all.size(), {});
  for (int node = 0; set.round && node < radii_.size(); ++node) {
    for (int lane = 0; lane < 4; ++lane) {
      if (all[node].isFree(lane)) continue;
      const int child = all[node].child[lane];
      assert(child < node);
      radii_[node][lane] = child < 0 ? set.width[~child] : std::ranges::max(radii_[child]);
    }
  }
}

void RowTree::findNearest(Probe& probe, int ignoredRow) const {
  if (!nodes().empty()) visit(static_cast<int>(nodes().size()) - 1, probe, ignoredRow);
}

void RowTree::visit(int node, Probe& probe, int ignoredRow) const {
  const BoxNode& four = nodes()[node];
  const auto distancesAt = [&](int lane) {
    const auto gap = [&](const auto& min, const auto& max, double low, double high) {
      return greater(greater(low - load<F64x2>(&max[lane]), load<F64x2>(&min[lane]) - high), F64x2{});
    };
    const F64x2 x = gap(four.minX, four.maxX, probe.box.min.x, probe.box.max.x);
    const F64x2 y = gap(four.minY, four.maxY, probe.box.min.y, probe.box.max.y);
    return greater(squareRoot(x * x + y * y) - load<F64x2>(&radii_[node][lane]), F64x2{});
  };
  const std::array halves{distancesAt(0), distancesAt(2)};
  const auto costs = std::bit_cast<std::array<double, 4>>(halves);
  unsigned lanes = laneBits(canMeet(probe.layers, load<U32x4>(&four.layer), load<U32x4>(&four.mask)));
  while ((lanes &= laneBits(narrow(halves[0] <= probe.limit, halves[1] <= probe.limit))) != 0) {
    int best = std::countr_zero(lanes);
    for (unsigned rest = lanes & (lanes - 1); rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      if (std::pair{costs[lane], four.rank[lane]} < std::pair{costs[best], four.rank[best]}) best = lane;
    }
    if (!probe.admits(costs[best], four.rank[best])) return;
    lanes ^= 1U << best;
    if (four.child[best] >= 0)
      visit(four.child[best], probe, ignoredRow);
    else if (~four.child[best] != ignoredRow)
      probe.improve(costs[best], four.rank[best]);
  }
}

}  // namespace gamemath
