#include "index/pairs/strip_sweep.hpp"

namespace gamemath {
namespace {

// The budget, in steps of eight tests. It runs out at about half of what the pair tree would take.
constexpr int kStepsPerRow = 40;
constexpr int kStepsPerPair = 8;
constexpr int kStepsPerDoubt = 4;
constexpr int kStepsBetweenChecks = 1 << 16;

constexpr F32x4 kFlipFar = {1, 1, -1, -1};

/// Other bounds overlap these when, times kFlipFar, they are below this in every lane.
F32x4 reachOf(F32x4 bounds) { return __builtin_shufflevector(bounds, bounds, 2, 3, 0, 1) * kFlipFar; }

/// One entry in every lane.
template <bool Discs, bool Layered>
class Seeker {
 public:
  Seeker(const StripTable::Entries& entries, int k)
      : shape_{splat(entries.shape[0][k]), splat(entries.shape[1][k]), splat(entries.shape[2][k]),
               splat(entries.shape[3][k])},
        partnerTag_(splat(entries.tag[k]) ^ 1),
        eitherTag_(partnerTag_ & 1) {
    if constexpr (Layered) {
      layer_ = splat(entries.layer[k]);
      mask_ = splat(entries.mask[k]);
    }
  }

  struct Hits {
    unsigned lanes;
    I32x4 rows;
  };

  /// Tests four entries. A pair counts only in a strip where one of the two begins, so it counts once.
  [[nodiscard]] Hits test(const StripTable::Entries& others, int k) const {
    const auto column = [&](int index) { return load<F32x4>(others.shape[index] + k); };
    I32x4 hit = (load<I32x4>(others.tag + k) | eitherTag_) == partnerTag_;
    I32x4 doubtful;
    if constexpr (Discs) {
      const F32x4 dx = column(0) - shape_[0];
      const F32x4 dy = column(1) - shape_[1];
      const F32x4 distanceSq = dx * dx + dy * dy;
      const F32x4 outer = column(2) + shape_[2];
      const F32x4 inner = column(3) + shape_[3];
      hit &= distanceSq <= outer * outer;
      doubtful = inner * magnitude(inner) <= distanceSq;
    } else {
      const F32x4 gap = greater(greater(column(0) - shape_[2], shape_[0] - column(2)),
                                greater(column(1) - shape_[3], shape_[1] - column(3)));
      hit &= gap <= 0;
      doubtful = gap == 0;
    }
    if constexpr (Layered) {
      hit &=
          ~(((load<I32x4>(others.layer + k) & mask_) == 0) | ((load<I32x4>(others.mask + k) & layer_) == 0));
    }
    return {laneBits(hit), load<I32x4>(others.row + k) ^ doubtful};
  }

 private:
  std::array<F32x4, 4> shape_;
  I32x4 partnerTag_;
  I32x4 eitherTag_;
  I32x4 layer_{};
  I32x4 mask_{};
};

}  // namespace

bool StripSweep::run(const Set& a, const Set& b, PairList& pairs) {
  a_ = &a;
  b_ = &b;
  pairs_ = &pairs;
  const bool within = &a == &b;
  stepsLeft_ = std::int64_t{kStepsPerRow} * (within ? a.count : a.count + b.count) + kStepsBetweenChecks;
  grid_ = StripGrid::fittedTo(a, b);
  skipped_ = tables_[0].measure(a, grid_.origin) + (within ? 0 : tables_[1].measure(b, grid_.origin));

  const bool layered = !a.hasUniformLayers() || !b.hasUniformLayers();
  if (a.count == 0 || b.count == 0 || (!layered && !canMeet(a.layersOf(0), b.layersOf(0)))) return true;

  while (!tables_[0].assignBuckets(grid_) || (!within && !tables_[1].assignBuckets(grid_)))
    grid_.stripsPerUnit /= 3;
  const bool discs = a.round && b.round;
  for (int side = 0; side < (within ? 1 : 2); ++side) {
    tables_[side].sort(grid_, discs);
    if (layered) tables_[side].addLayers(side == 0 ? a : b);
  }

  const auto runPass = [&](Pass pass) {
    if (!testGiants(pass)) return false;
    if (discs) return layered ? sweep<true, true>(pass) : sweep<true, false>(pass);
    return layered ? sweep<false, true>(pass) : sweep<false, false>(pass);
  };
  return within ? runPass(Pass::Within) : runPass(Pass::Forward) && runPass(Pass::Backward);
}

template <bool Discs, bool Layered>
[[gnu::noinline]] bool StripSweep::sweep(Pass pass) {
  const StripTable::Entries own = seekers(pass).entries();
  const StripTable::Entries others = sought(pass).entries();
  const std::int32_t* starts = sought(pass).starts();
  const int buckets = grid_.buckets;
  // Between two sets, a pair that starts in one bucket belongs to the forward pass.
  const int skip = pass == Pass::Backward ? 1 : 0;
  int count = 0;
  int steps = 0;
  for (int k = 0, size = seekers(pass).size(); k < size; ++k) {
    const Seeker<Discs, Layered> seeker(own, k);
    const I32x4 row = splat(own.row[k]);
    int next = pass == Pass::Within ? k + 1 : starts[own.firstBucket[k] + skip];
    int endBucket = own.lastBucket[k] + 1;
    int end = starts[std::min(endBucket, buckets)];
    while (true) {
      const unsigned inRange = (1U << std::min(end - next, 8)) - 1;
      const auto low = seeker.test(others, next);
      const auto high = seeker.test(others, next + 4);
      store(&seeking_[count], row);
      store(&seeking_[count + 4], row);
      count += storePacked(&found_[count], low.rows, low.lanes & inRange);
      count += storePacked(&found_[count], high.rows, high.lanes & (inRange >> 4));
      if (count >= kBatch) [[unlikely]] {
        if (!flush(pass, count, steps)) return false;
        count = steps = 0;
      }
      next += 8;
      if (next >= end) {
        if (endBucket <= buckets) [[likely]]
          break;
        endBucket -= buckets;
        next = 0;
        end = starts[endBucket];
      }
      if (++steps > kStepsBetweenChecks) [[unlikely]] {
        if (!flush(pass, count, steps)) return false;
        count = steps = 0;
      }
    }
  }
  return flush(pass, count, steps);
}

/// Decides the doubtful hits in doubles, and moves the pairs to the list.
[[gnu::noinline]] bool StripSweep::flush(Pass pass, int count, int steps) {
  const Set& own = pass == Pass::Backward ? *b_ : *a_;
  const Set& others = pass == Pass::Backward ? *a_ : *b_;
  // Between a circle and a rectangle, overlapping bounds prove nothing.
  const bool mixed = own.round != others.round;
  const bool rectangles = !own.round && !others.round;
  const StripTable& ownTable = seekers(pass);
  const StripTable& otherTable = sought(pass);
  int kept = 0;
  for (int k = 0; k < count; k += 4) {
    const auto seeking = load<I32x4>(&seeking_[k]);
    auto found = load<I32x4>(&found_[k]);
    unsigned lanes = (1U << std::min(count - k, 4)) - 1;
    unsigned doubts = mixed ? lanes : laneBits(found) & lanes;
    found ^= found >> 31;
    for (; doubts != 0; doubts &= doubts - 1) {
      const int lane = std::countr_zero(doubts);
      const int row = seeking_[k + lane];
      const int other = found_[k + lane] ^ (found_[k + lane] >> 31);
      // A doubt is a tie between bounds. Where nothing was rounded, as among tiles, the two only touch.
      const bool touch = rectangles && ownTable.isExact(row) && otherTable.isExact(other);
      const bool real = !touch && overlaps(own[row], others[other]);
      lanes ^= static_cast<unsigned>(!real) << lane;
      steps += kStepsPerDoubt;
    }
    const bool order = pass == Pass::Within;
    storePacked(&seeking_[kept], order ? lesser(seeking, found) : seeking, lanes);
    kept += storePacked(&found_[kept], order ? greater(seeking, found) : found, lanes);
  }
  if (pass == Pass::Backward) {
    pairs_->append(found_.data(), seeking_.data(), kept);
  } else {
    pairs_->append(seeking_.data(), found_.data(), kept);
  }
  stepsLeft_ += kStepsPerPair * kept - steps;
  return stepsLeft_ >= 0;
}

/// Tests each row that has no entries against every row of the other side.
bool StripSweep::testGiants(Pass pass) {
  const Set& own = pass == Pass::Backward ? *b_ : *a_;
  const Set& others = pass == Pass::Backward ? *a_ : *b_;
  const StripTable& table = sought(pass);

  for (const int giant : seekers(pass).giants()) {
    const F32x4 reach = reachOf(seekers(pass).boundsOf(giant));
    const Layers layers = own.layersOf(giant);
    int count = 0;
    int steps = others.count / 4;
    for (int row = 0; row < others.count; ++row) {
      const F32x4 bounds = table.boundsOf(row) * kFlipFar;
      if (laneBits(bounds <= reach) != 0b1111) continue;
      ++steps;
      const bool othersTurn = pass == Pass::Backward || (pass == Pass::Within && row <= giant);
      if ((othersTurn && table.isGiant(row)) || !canMeet(layers, others.layersOf(row))) continue;
      seeking_[count] = giant;
      found_[count] = own.round || laneBits(bounds == reach) != 0 ? ~row : row;
      if (++count < kBatch) continue;
      if (!flush(pass, count, steps)) return false;
      count = steps = 0;
    }
    if (!flush(pass, count, steps)) return false;
  }
  return true;
}

}  // namespace gamemath
