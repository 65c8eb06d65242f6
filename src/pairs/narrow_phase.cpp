// Four candidates at a time are tested by their bounds in floats: each is a pair, no pair, or in doubt. Those
// in doubt are kept with a mark, and a second loop decides them in doubles. Between turned rows, bounds can
// only rule a pair out.

#include "pairs/narrow_phase.hpp"

#include "collision/rounded_box_pair.hpp"
#include "columns/row_quad.hpp"
#include "math/tolerance.hpp"
#include "support/held.hpp"

namespace gamemath {
namespace {

using Tag = StripTable::Tag;

/// Both as a comparison would say. `sure` matters only where `possible` holds.
struct BoundsTest {
  I32x4 possible;
  I32x4 sure;
};

[[gnu::always_inline]] inline Bounds<F32x4> boundsOf(const F32x4* bounds, const std::int32_t* tags) {
  Bounds<F32x4> four{bounds[Tag::rowOf(tags[0])], bounds[Tag::rowOf(tags[1])], bounds[Tag::rowOf(tags[2])],
                     bounds[Tag::rowOf(tags[3])]};
  transpose(four.left, four.top, four.right, four.bottom);
  return four;
}

I32x4 touchOrOverlap(const Bounds<F32x4>& a, const Bounds<F32x4>& b) {
  return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

/// Only a tie between bounds leaves doubt. Where nothing was rounded, as among tiles, the two just touch.
BoundsTest testRectangles(const Bounds<F32x4>& a, const Bounds<F32x4>& b, I32x4 bothExact) {
  const I32x4 overlap = (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
  return {overlap | (touchOrOverlap(a, b) & ~bothExact), overlap};
}

/// All lengths here are doubled, which saves halving them.
BoundsTest testCircles(const Bounds<F32x4>& a, const Bounds<F32x4>& b, F32x4 errorShare, F32x4 leastError) {
  const F32x4 x = (a.left + a.right) - (b.left + b.right);
  const F32x4 y = (a.top + a.bottom) - (b.top + b.bottom);
  const F32x4 reach = (a.right - a.left) + (b.right - b.left);
  const F32x4 error = (magnitude(a.left) + magnitude(a.top) + reach) * errorShare + leastError;
  const F32x4 distanceSq = x * x + y * y;
  return {~(distanceSq > (reach + error) * (reach + error)),
          distanceSq < (reach - error) * magnitude(reach - error)};
}

/// Leaves rows in place of tags, with the found row complemented where there is doubt.
template <class Test>
[[gnu::noinline]] void filterByBounds(Candidates& candidates, const F32x4* ownBounds,
                                      const F32x4* otherBounds, Test testOf) {
  const int size = candidates.size;
  store(&candidates.source[size], I32x4{});
  store(&candidates.found[size], I32x4{});
  const I32x4 rowBits = held(splat((1 << Tag::kRowBits) - 1));
  int kept = 0;
  for (int k = 0; k < size; k += 4) {
    const auto own = load<U32x4>(&candidates.source[k]);
    const auto other = load<U32x4>(&candidates.found[k]);
    const auto isSetInBoth = [&](int bit) { return std::bit_cast<I32x4>((own & other) << (31 - bit)) >> 31; };
    // A pair counts only in the strip where the lower of the two begins, so it counts once.
    const I32x4 counts = ((own ^ other) >> Tag::kStripShift == 0) & ~isSetInBoth(Tag::kContinuedShift);
    const BoundsTest test =
        testOf(boundsOf(ownBounds, &candidates.source[k]), boundsOf(otherBounds, &candidates.found[k]),
               isSetInBoth(Tag::kExactShift));
    const unsigned lanes = laneBits(counts & test.possible) & ((1U << std::min(size - k, 4)) - 1);
    const auto rowsOf = [&](U32x4 tags) { return std::bit_cast<I32x4>(tags >> Tag::kRowShift) & rowBits; };
    storePacked(&candidates.source[kept], rowsOf(own), lanes);
    kept += storePacked(&candidates.found[kept], rowsOf(other) ^ ~test.sure, lanes);
  }
  candidates.size = kept;
}

/// Keeps the lanes that `choose(sources, found)` gives. It may change the found rows.
template <class Choose>
[[gnu::always_inline]] inline void keepIf(Candidates& candidates, Choose choose) {
  const int size = candidates.size;
  store(&candidates.source[size], I32x4{});
  store(&candidates.found[size], I32x4{});
  int kept = 0;
  for (int k = 0; k < size; k += 4) {
    const auto sources = load<I32x4>(&candidates.source[k]);
    auto found = load<I32x4>(&candidates.found[k]);
    const unsigned lanes = choose(sources, found) & ((1U << std::min(size - k, 4)) - 1);
    storePacked(&candidates.source[kept], sources, lanes);
    kept += storePacked(&candidates.found[kept], found, lanes);
  }
  candidates.size = kept;
}

// The sets are copies, which the stores cannot change.
// NOLINTBEGIN(performance-unnecessary-value-param)

int decideDoubts(Candidates& candidates, const Set own, const Set others) {
  int decided = 0;
  keepIf(candidates, [&](I32x4 sources, I32x4& found) {
    unsigned doubts = laneBits(found);
    found ^= found >> 31;
    const auto ownRows = std::bit_cast<std::array<int, 4>>(sources);
    const auto otherRows = std::bit_cast<std::array<int, 4>>(found);
    unsigned lanes = kAllLaneBits;
    for (; doubts != 0; doubts &= doubts - 1, ++decided) {
      const int lane = std::countr_zero(doubts);
      lanes ^= static_cast<unsigned>(!overlaps(own[ownRows[lane]], others[otherRows[lane]])) << lane;
    }
    return lanes;
  });
  return decided;
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

void keepOverlappingBoxes(Candidates& candidates, const PairRows& sources, const PairRows& targets) {
  RoundedBox ownRoom;
  RoundedBox otherRoom;
  int kept = 0;
  for (int k = 0, size = candidates.size; k < size; ++k) {
    const RoundedBox& a = sources.boxOf(candidates.source[kept] = candidates.source[k], ownRoom);
    const RoundedBox& b = targets.boxOf(candidates.found[kept] = candidates.found[k], otherRoom);
    kept += static_cast<int>(RoundedBoxPair(a, b, touchTolerance(a, b)).overlaps());
  }
  candidates.size = kept;
}

void keepMeetingLayers(Candidates& candidates, const Set& sources, const Set& targets) {
  // Copies cannot be changed by the stores, so they stay in registers.
  const std::array own{sources.layer, sources.mask};
  const std::array others{targets.layer, targets.mask};
  keepIf(candidates, [&](I32x4 rows, I32x4 found) {
    found ^= found >> 31;
    return laneBits(~(((own[0].bitsOf(rows) & others[1].bitsOf(found)) == 0) |
                      ((own[1].bitsOf(rows) & others[0].bitsOf(found)) == 0)));
  });
}

void keepOtherGroups(Candidates& candidates, const Set& sources, const Set& targets) {
  if (!sources.hasGroups() || !targets.hasGroups()) return;
  keepIf(candidates, [own = sources.group, others = targets.group](I32x4 rows, I32x4 found) {
    const U32x4 groups = own.bitsOf(rows);
    return laneBits((groups == 0) | (groups != others.bitsOf(found ^ (found >> 31))));
  });
}

int narrowPhase(Candidates& candidates, PairSide sources, PairSide targets, Vec2 origin) {
  assert(candidates.size <= Candidates::kCapacity);
  if (candidates.size == 0) return 0;
  const Set& own = sources.rows->bounds;
  const Set& others = targets.rows->bounds;
  const bool turned = sources.rows->boxes != nullptr || targets.rows->boxes != nullptr;
  const auto filterBy = [&](auto testOf) {
    filterByBounds(candidates, sources.table->bounds(), targets.table->bounds(), testOf);
  };
  if (own.round && others.round) {
    const F32x4 errorShare = held(splat(kFloatError));
    // The bounds were rounded as doubles before the origin was taken from them.
    const F32x4 leastError =
        splat(static_cast<float>(RoundingError{largestPart(origin)}.margin()) + kLeastFloatLength);
    filterBy([=](const auto& a, const auto& b, I32x4) { return testCircles(a, b, errorShare, leastError); });
  } else if (own.round || others.round || turned) {
    // Overlapping bounds prove nothing here. Turned rows are all tested below, and so need no mark.
    const I32x4 unmarked = splat(turned ? -1 : 0);
    filterBy([=](const auto& a, const auto& b, I32x4) { return BoundsTest{touchOrOverlap(a, b), unmarked}; });
  } else {
    filterBy([](const auto& a, const auto& b, I32x4 bothExact) { return testRectangles(a, b, bothExact); });
  }
  // The tables hold only rows that can meet the union of the other side, which for uniform layers is enough.
  if (!own.hasUniformLayers() && !others.hasUniformLayers()) keepMeetingLayers(candidates, own, others);
  keepOtherGroups(candidates, own, others);
  if (turned) {
    const int tested = candidates.size;
    keepOverlappingBoxes(candidates, *sources.rows, *targets.rows);
    return tested;
  }

  std::int32_t marks = 0;
  for (int k = 0; k < candidates.size; ++k) marks |= candidates.found[k];
  return marks < 0 ? decideDoubts(candidates, own, others) : 0;
}

}  // namespace gamemath
