// One search of a tree is a chain of loads, each waiting for the last, and of branches that cannot be
// predicted. Here all the queries descend together, a level at a time. The steps of one level are
// independent and have no branches, so their cache misses overlap, and a large tree costs little more than
// a small one.

#include "index/box_overlaps.hpp"

namespace gamemath {
namespace {

[[gnu::always_inline]] inline I64x2 meets(const BoxNode& node, int lane, const Aabb& box) {
  return (load<F64x2>(&node.minX[lane]) <= box.max.x) & (load<F64x2>(&node.maxX[lane]) >= box.min.x) &
         (load<F64x2>(&node.minY[lane]) <= box.max.y) & (load<F64x2>(&node.maxY[lane]) >= box.min.y);
}

}  // namespace

void BoxOverlaps::openLevel(const BoxNode* nodes, const Query* queries) {
  const int size = level_.query.size();
  const std::int32_t* queryAt = level_.query.data();
  const std::int32_t* nodeAt = level_.target.data();
  int waiting = 0;
  int found = found_.query.size();
  std::int32_t* nextQuery = nextLevel_.query.renew(4 * size);
  std::int32_t* nextNode = nextLevel_.target.renew(4 * size);
  std::int32_t* foundQuery = found_.query.resize(found + 4 * size);
  std::int32_t* foundItem = found_.target.resize(found + 4 * size);
  for (int k = 0; k < size; ++k) {
    const BoxNode& node = nodes[nodeAt[k]];
    const Query& query = queries[queryAt[k]];
    const I32x4 index = splat(queryAt[k]);
    const auto children = load<I32x4>(&node.child);
    const unsigned met = laneBits(narrow(meets(node, 0, query.box), meets(node, 2, query.box)) &
                                  ~((load<U32x4>(&node.layer) & query.mask) == 0));
    const unsigned items = laneBits(children);
    store(nextQuery + waiting, index);
    store(foundQuery + found, index);
    waiting += storePacked(nextNode + waiting, children, met & ~items);
    found += storePacked(foundItem + found, ~children, met & items);
  }
  nextLevel_.query.resize(waiting);
  found_.query.resize(found);
  found_.target.resize(found);
  opened_ += size;
}

const BoxOverlaps::Pairs& BoxOverlaps::find(std::span<const BoxNode> nodes, std::span<const Query> queries) {
  const int count = nodes.empty() ? 0 : static_cast<int>(queries.size());
  std::int32_t* query = level_.query.renew(count);
  for (int k = 0; k < count; ++k) query[k] = k;
  level_.target.assign(count, static_cast<int>(nodes.size()) - 1);
  found_.query.clear();
  opened_ = 0;
  while (!level_.query.empty()) {
    openLevel(nodes.data(), queries.data());
    std::swap(level_, nextLevel_);
  }
  return found_;
}

}  // namespace gamemath
