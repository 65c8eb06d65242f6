// A tree is built by sorting its items along a Hilbert curve, and grouping them in fours, then the groups
// in fours, up to the root. The curve visits every cell of a grid and only ever steps to a neighbour, so
// items that are close in the order are close in the plane, and each group has a small box.
//
//     0   3        0   1  14  15      The curve of each order is four copies of the one before, one to a
//     |   |        3   2  13  12      quadrant. The two lower copies lie as the whole does. The two upper
//     1 - 2        4   7   8  11      ones are mirrored in a diagonal, so that the four join end to end.
//                  5   6   9  10

#include "index/box_tree.hpp"

#include "support/assert.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// The order among this few items of one cell makes no difference to a search.
constexpr int kLongestUnorderedRun = 8;
/// How often a crowded cell may be given a finer grid of its own.
constexpr int kMaxRefinements = 64;
/// Two such coordinates make an index that takes two passes of the radix sort.
constexpr int kMaxCellBits = 11;
/// An insertion goes where the boxes grow least. Counting this share of a box's present size as growth
/// picks the smallest among those that need not grow at all.
constexpr double kSizePenalty = 0.01;

/// The places of four cells along the curve. Each step takes the top bits of x and y, which name a
/// quadrant and so give two bits of the index. It then mirrors the remaining bits into that quadrant's own
/// frame: x and y swap in the upper quadrants, and in the right one both are complemented too.
/// `right` and `lower` are 0 or -1, so they serve as masks, and subtracting one adds 1.
I32x4 hilbertIndex(I32x4 x, I32x4 y, int bits) {
  I32x4 index{};
  for (int shift = 32 - bits; shift < 32; ++shift) {
    const I32x4 right = std::bit_cast<I32x4>(std::bit_cast<U32x4>(x) << shift) >> 31;
    const I32x4 lower = std::bit_cast<I32x4>(std::bit_cast<U32x4>(y) << shift) >> 31;
    index = (index << 2) - right - right - (right ^ lower);
    const I32x4 change = ((x ^ y) ^ right) & ~lower;
    x ^= change;
    y ^= change;
  }
  return index;
}

std::uint32_t indexIn(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

/// At half scale, so that the difference of two cannot overflow.
F64x2 centreOf(const BoxEntry& entry) {
  return load<F64x2>(&entry.box.min) * 0.25 + load<F64x2>(&entry.box.max) * 0.25;
}

double leastOf(const std::array<double, 4>& lanes) {
  const F64x2 pair = lesser(load<F64x2>(&lanes[0]), load<F64x2>(&lanes[2]));
  return lesser(pair, __builtin_shufflevector(pair, pair, 1, 0))[0];
}

double greatestOf(const std::array<double, 4>& lanes) {
  const F64x2 pair = greater(load<F64x2>(&lanes[0]), load<F64x2>(&lanes[2]));
  return greater(pair, __builtin_shufflevector(pair, pair, 1, 0))[0];
}

}  // namespace

// A run that shares one cell is ordered again on a grid of its own, so outliers and islands do no harm.
void BoxTree::order(std::span<const BoxEntry> entries, std::span<std::uint64_t> run, int depth) {
  F64x2 low = splat(kInfinity);
  F64x2 high = -low;
  for (const std::uint64_t key : run) {
    low = lesser(low, centreOf(entries[indexIn(key)]));
    high = greater(high, centreOf(entries[indexIn(key)]));
  }
  const int bits = std::min(std::bit_width(run.size()) / 2 + 2, kMaxCellBits);
  const double scale = ((1 << bits) - 1) / greater(high[0] - low[0], high[1] - low[1]);
  if (!(scale < kInfinity) || depth == kMaxRefinements) return;

  for (std::size_t first = 0; first < run.size(); first += 4) {
    const auto cellOf = [&](std::size_t lane) {
      const BoxEntry& entry = entries[indexIn(run[std::min(first + lane, run.size() - 1)])];
      return std::bit_cast<I32x4>((centreOf(entry) - low) * scale + kIntegerBias);
    };
    const I32x4 ab = __builtin_shufflevector(cellOf(0), cellOf(1), 0, 4, 2, 6);
    const I32x4 cd = __builtin_shufflevector(cellOf(2), cellOf(3), 0, 4, 2, 6);
    const auto indices = std::bit_cast<std::array<std::uint32_t, 4>>(hilbertIndex(
        __builtin_shufflevector(ab, cd, 0, 1, 4, 5), __builtin_shufflevector(ab, cd, 2, 3, 6, 7), bits));
    for (std::size_t k = first; k < std::min(first + 4, run.size()); ++k)
      run[k] = std::uint64_t{indices[k - first]} << 32 | indexIn(run[k]);
  }
  radixSort(run, 32, 2 * bits, scratch_);

  for (std::size_t first = 0; first + kLongestUnorderedRun < run.size(); ++first) {
    std::size_t end = first + kLongestUnorderedRun;
    if (run[end] >> 32 != run[first] >> 32) continue;
    while (end < run.size() && run[end] >> 32 == run[first] >> 32) ++end;
    order(entries, run.subspan(first, end - first), depth + 1);
    first = end - 1;
  }
}

BoxEntry BoxTree::summaryOf(int node) const {
  const BoxNode& four = nodes_[node];
  return {{{leastOf(four.minX), leastOf(four.minY)}, {greatestOf(four.maxX), greatestOf(four.maxY)}},
          {__builtin_reduce_or(load<U32x4>(&four.layer)), __builtin_reduce_or(load<U32x4>(&four.mask))},
          __builtin_reduce_min(load<I32x4>(&four.rank)),
          node};
}

void BoxTree::append(const BoxEntry& entry) {
  if (freeLanes_ == 0) {
    parents_.resize(nodes_.size() + 1);
    nodes_.resize(nodes_.size() + 1);
    for (; freeLanes_ < 4; ++freeLanes_) nodes_.back().set(freeLanes_, {});
  }
  const int proxy = 4 * nodes_.size() - freeLanes_--;
  nodes_.back().set(proxy % 4, entry);
  if (entry.child >= 0) parents_[entry.child] = proxy;
}

void BoxTree::build(std::span<const BoxEntry> entries) {
  const int count = static_cast<int>(entries.size());
  std::uint64_t* keys = keys_.renew(count);
  for (int index = 0; index < count; ++index) keys[index] = index;
  if (count > 4) order(entries, {keys, entries.size()}, 0);

  nodes_.clear();
  nodes_.reserve(count / 3 + 16);
  parents_.resize(count / 4);
  BoxNode* leaves = nodes_.resize(count / 4);
  freeLanes_ = 0;
  for (int index = 0; index < count; ++index) {
    const BoxEntry& entry = entries[indexIn(keys[index])];
    if (index < (count & ~3))
      leaves[index >> 2].set(index & 3, entry);
    else
      append(entry);
  }
  for (int first = 0, end = nodes_.size(); end - first > 1; end = nodes_.size()) {
    for (freeLanes_ = 0; first < end; ++first) append(summaryOf(first));
  }
  assert(isValid());
}

void BoxTree::update(int proxy, const BoxEntry& entry) {
  assert(entry.child < 0 || entry == BoxEntry{});
  for (BoxEntry changed = entry; nodes_[proxy / 4].at(proxy % 4) != changed; proxy = parents_[proxy / 4]) {
    nodes_[proxy / 4].set(proxy % 4, changed);
    if (proxy / 4 == nodes_.size() - 1) return;
    changed = summaryOf(proxy / 4);
  }
}

int BoxTree::addNodeBelowRoot() {
  const int node = nodes_.size() - 1;
  nodes_.push(nodes_.back());
  parents_.resize(nodes_.size());
  for (int lane = 0; lane < 4; ++lane) {
    if (!nodes_.back().isFree(lane)) parents_[nodes_.back().child[lane]] += 4;
    nodes_[node].set(lane, {});
  }
  return node;
}

BoxTree::Insertion BoxTree::insert(const BoxEntry& entry) {
  // The root moves when a node is added, so it must hold no items.
  if (nodes_.size() < 2) return {};
  int node = nodes_.size() - 1;
  for (int depth = 0; depth < kMaxLevels - 1; ++depth) {
    int free = -1;
    int closest = -1;
    double leastGrowth = kInfinity;
    for (int lane = 0; lane < 4; ++lane) {
      Aabb box = nodes_[node].at(lane).box;
      const Vec2 before = box.size();
      box.include(entry.box);
      const double growth = dot(box.size() - before * (1 - kSizePenalty), {1, 1});
      if (nodes_[node].isFree(lane)) {
        free = lane;
      } else if (growth < leastGrowth) {
        leastGrowth = growth;
        closest = lane;
      }
    }
    if (closest < 0) return {};
    const BoxEntry neighbour = nodes_[node].at(closest);
    if (neighbour.child >= 0) {
      node = neighbour.child;
    } else if (free >= 0) {
      update(4 * node + free, entry);
      return {4 * node + free};
    } else {
      const int pair = addNodeBelowRoot();
      nodes_[pair].set(0, neighbour);
      parents_[pair] = 4 * node + closest;
      update(4 * pair + 1, entry);
      return {4 * pair + 1, ~neighbour.child, 4 * pair};
    }
  }
  return {};
}

bool BoxTree::isValidBelow(int node, int level) const {
  if (level == kMaxLevels) return false;
  for (int lane = 0; lane < 4; ++lane) {
    const BoxEntry entry = nodes_[node].at(lane);
    // A branch that has been emptied is never entered again, so its links may be stale.
    if (entry.child < 0 || nodes_[node].isFree(lane)) continue;
    if (entry.child >= nodes_.size() - 1 || parents_[entry.child] != 4 * node + lane ||
        entry != summaryOf(entry.child) || !isValidBelow(entry.child, level + 1))
      return false;
  }
  return true;
}

bool BoxTree::isValid() const { return nodes_.empty() || isValidBelow(nodes_.size() - 1, 0); }

}  // namespace gamemath
