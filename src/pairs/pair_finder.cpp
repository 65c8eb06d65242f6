#include "pairs/pair_finder.hpp"

namespace gamemath {
namespace {

bool isPoint(const Set& set, int row) { return set.width[row] == 0 && set.height[row] == 0; }

/// The set with only the rows that `choose` picks from each four.
template <class Choose>
Set subsetOf(const Set& set, Buffer<std::int32_t>& listing, Choose choose) {
  listing.renew(roundUpToLanes(set.count));
  for (int row = 0; row < set.count; row += 4) store(&listing[row], ~choose(row));
  Set subset = set;
  subset.listing = listing.data();
  return subset;
}

}  // namespace

const PairList& PairFinder::find(const Set& a, const Set& b) {
  assert(a.listing == nullptr && b.listing == nullptr);
  pairs_.clear();
  sweep_.prepare(a, b);
  skipped_ = sweep_.skipped();
  const Split split = splitPiles(a, b);
  if (!(split == Split::None ? sweep_.run(pairs_) : split == Split::Done)) {
    pairs_.clear();
    tree_.run(a, b, pairs_);
  }
  if (&a == &b && (split == Split::Done || a.numbers != nullptr)) {
    pairs_.forEach([&](std::int32_t& first, std::int32_t& second) {
      const bool swap = a.numberOf(first) > a.numberOf(second);
      const std::int32_t lower = swap ? second : first;
      second = swap ? first : second;
      first = lower;
    });
  }
  return pairs_;
}

// A pool parks its spare rows on one spot, where they ignore each other because they are points, or because
// of their layers. A sweep would still try every two of them. So all rows of that kind are called idle, and
// each kind of pair is swept for by itself, leaving out idle against idle.
PairFinder::Split PairFinder::splitPiles(const Set& a, const Set& b) {
  const auto piled = sweep_.piledRows();
  if (!piled) return Split::None;
  const auto [rowA, rowB] = *piled;
  const bool byLayers = !canMeet(a.layersOf(rowA), b.layersOf(rowB));
  if (!byLayers && !(isPoint(a, rowA) && isPoint(b, rowB))) return Split::None;

  const auto idleAt = [&](const Set& set, int like, int row) -> I32x4 {
    if (byLayers) {
      const Layers bits = set.layersOf(like);
      return ((set.layer.bitsOfQuad(row) & ~bits.layer) | (set.mask.bitsOfQuad(row) & ~bits.mask)) == 0;
    }
    const auto arePoints = [&](int at) { return (set.width.pairAt(at) == 0) & (set.height.pairAt(at) == 0); };
    return narrow(arePoints(row), arePoints(row + 2));
  };
  const Set idleA = subsetOf(a, listings_[0], [&](int row) { return idleAt(a, rowA, row); });
  const Set busyA = subsetOf(a, listings_[1], [&](int row) { return ~idleAt(a, rowA, row); });
  const Set busyB =
      &a == &b ? busyA : subsetOf(b, listings_[2], [&](int row) { return ~idleAt(b, rowB, row); });
  const auto sweep = [&](const Set& first, const Set& second) {
    sweep_.prepare(first, second);
    return sweep_.run(pairs_);
  };
  return sweep(busyA, &a == &b ? busyA : b) && sweep(idleA, busyB) ? Split::Done : Split::GaveUp;
}

}  // namespace gamemath
