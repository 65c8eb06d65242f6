#include "pairs/pair_finder.hpp"

#include "columns/subset.hpp"
#include "pairs/pair_scan.hpp"

namespace gamemath {
namespace {

/// What the hull trees cost, in scans of the rows.
constexpr int kScansInTree = 384;

bool isPoint(const Set& set, int row) { return set.width[row] == 0 && set.height[row] == 0; }

}  // namespace

const PairList& PairFinder::find(const Set& first, const Set& second) {
  assert(first.listing == nullptr && second.listing == nullptr);
  within_ = &first == &second;
  for (int side = 0; side < (within_ ? 1 : 2); ++side) {
    const Set& set = side == 0 ? first : second;
    rows_[side] = {bounding_[side].rectanglesAround(set), set.isTurned() ? bounding_[side].boxes() : nullptr};
  }
  const bool mayScan = !within_ && (first.isTurned() || second.isTurned());
  const int scans = mayScan ? std::min(first.count, second.count) : INT_MAX;
  if (scans > kScansInSweep && sweepRows(lesser(1.0, double(scans) / kScansInTree))) return pairs_;
  pairs_.clear();
  if (scans <= kScansInTree)
    skipped_ = scanPairs(rows_[0], rows_[1], sweep_.candidates(), pairs_);
  else
    hulls_.run(firstRows(), secondRows(), pairs_);
  return pairs_;
}

const PairList& PairFinder::findUpright(const Set& set) {
  assert(set.listing == nullptr && !set.isTurned());
  within_ = true;
  rows_[0] = {set, nullptr};
  if (sweepRows()) return pairs_;
  pairs_.clear();
  hulls_.run(rows_[0], rows_[0], pairs_);
  return pairs_;
}

bool PairFinder::sweepRows(double share) {
  const Set& a = firstRows().bounds;
  pairs_.clear();
  sweep_.prepare(firstRows(), secondRows());
  skipped_ = sweep_.skipped();
  const Split split = splitPiles(firstRows(), secondRows());
  if (split == Split::None ? !sweep_.run(pairs_, share) : split == Split::GaveUp) return false;
  if (within_ && (split == Split::Done || a.numbers != nullptr)) {
    pairs_.forEach([&](std::int32_t& one, std::int32_t& other) {
      const bool swap = a.numberOf(one) > a.numberOf(other);
      const std::int32_t lower = swap ? other : one;
      other = swap ? one : other;
      one = lower;
    });
  }
  return true;
}

// A pool parks its spare rows on one spot, where they ignore each other because they are points, or because
// of their layers. A sweep would still try every two of them. So all rows of that kind are called idle, and
// each kind of pair is swept for by itself, leaving out idle against idle.
PairFinder::Split PairFinder::splitPiles(const PairRows& first, const PairRows& second) {
  const Set& a = first.bounds;
  const Set& b = second.bounds;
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
  const PairRows idleA{subsetOf(a, listings_[0], [&](int row) { return idleAt(a, rowA, row); }), first.boxes};
  const PairRows busyA{subsetOf(a, listings_[1], [&](int row) { return ~idleAt(a, rowA, row); }),
                       first.boxes};
  const PairRows busyB{
      within_ ? busyA.bounds : subsetOf(b, listings_[2], [&](int row) { return ~idleAt(b, rowB, row); }),
      second.boxes};
  const auto sweep = [&](const PairRows& one, const PairRows& other) {
    sweep_.prepare(one, other);
    return sweep_.run(pairs_);
  };
  return sweep(busyA, within_ ? busyA : second) && sweep(idleA, busyB) ? Split::Done : Split::GaveUp;
}

}  // namespace gamemath
