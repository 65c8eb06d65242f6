// Sweep and prune, in strips. Sorted by their left edges, a row can only overlap later rows that begin before
// it ends: its run. On a whole plane a run would hold a whole column of rows, so the plane is cut into strips
// a few rows high, and each is swept alone. A row has an entry in each strip that it spans.
//
//     ------------------------------------------
//        [ A        ]      [ D ]                    A's run is B and C. Of those, only B is at A's height.
//            [ B ]                 [ E    ]
//               [ C ]                 [ F |         F has an entry in both strips.
//     --------------------------------|   |-----
//           [ G ]                     |   ]
//
// The sort is only by bucket, which takes one counting pass, so a run ends with the bucket in which its
// source ends. That leaves heights to compare, as 16-bit levels, eight at a time. Few entries pass, and those
// candidates go to the narrow phase, which decides exactly.
//
// Within one set, a run starts right after its source and is nearly always short. So eight sources are
// compared with the entries one place on, then two places on, and so on up to sixteen, with no branch at all.
// Between two sets, each source is compared with the first eight of its run. Only what is left of a longer
// run takes a loop.

#include "pairs/strip_sweep.hpp"

#include <span>

#include "support/held.hpp"

namespace gamemath {
namespace {

// The budget, in steps: eight comparisons of levels, or one candidate. It runs out at about half of what the
// pair tree would take.
constexpr int kStepsPerRow = 64;
constexpr int kStepsPerPair = 16;
constexpr int kStepsPerDoubt = 4;
constexpr int kSpareSteps = 1 << 16;
/// What an ordinary row costs in all.
constexpr int kOrdinaryStepsPerRow = 8;

/// How many entries of a run are nearby: within one set, and between two.
constexpr int kNearby = 16;
constexpr int kNearbyBetween = 8;

using U16x8 = std::uint16_t __attribute__((vector_size(16)));

/// The top bit of a lane is set where two ranges of levels are apart. Levels wrap around, but a range is
/// short, so both differences can be small only if the ranges meet, or lie a whole number of wraps apart.
U16x8 apartness(U16x8 top, U16x8 bottom, const std::uint16_t* otherTops, const std::uint16_t* otherBottoms) {
  return (bottom - load<U16x8>(otherTops)) | (load<U16x8>(otherBottoms) - top);
}

/// The top bits of the lanes.
unsigned topBits(U16x8 lanes) {
#ifdef __wasm__
  return wasm_i16x8_bitmask(std::bit_cast<v128_t>(lanes));
#else
  return __builtin_reduce_or((lanes >> 15) << U16x8{0, 1, 2, 3, 4, 5, 6, 7});
#endif
}

// Wasm shifts all lanes by the same amount, so these two go by way of a float's exponent.

constexpr int kMantissaBits = 23;

/// 2 to the power of each lane, up to 22, less 1.
I32x4 lowBits(I32x4 count, F32x4 one, F32x4 noFraction) {
  const auto power = std::bit_cast<F32x4>((count << kMantissaBits) + std::bit_cast<I32x4>(one));
  return std::bit_cast<I32x4>(power - one + noFraction) - std::bit_cast<I32x4>(noFraction);
}

/// Which bit is set, in lanes that have just one.
I32x4 indexOfBit(I32x4 bit, F32x4 one) {
  return (std::bit_cast<I32x4>(__builtin_convertvector(bit, F32x4)) - std::bit_cast<I32x4>(one)) >>
         kMantissaBits;
}

/// Lists the sources of one block, four at a time: those with candidates nearby as records, and those whose
/// runs go on past that.
class RunLister {
 public:
  [[gnu::always_inline]] RunLister(const StripGrid& grid, const std::int32_t* starts, int first, int nearby,
                                   std::int32_t* records, std::int32_t* longRuns)
      : starts_(starts),
        first_(first),
        records_(records),
        longRuns_(longRuns),
        buckets_(held(splat(grid.buckets))),
        nearby_(held(splat(nearby))),
        noFraction_(grid.noFraction) {}

  /// Up to the table's end, from which a run may wrap round.
  [[nodiscard]] [[gnu::always_inline]] I32x4 lengthsOf(I32x4 begin, I32x4 endBucket) const {
    const I32x4 last = lesser(endBucket, buckets_);
    return I32x4{starts_[last[0]], starts_[last[1]], starts_[last[2]], starts_[last[3]]} - begin;
  }
  [[nodiscard]] I32x4 wraps(I32x4 endBucket) const { return endBucket > buckets_; }

  /// `apart` has a bit for each nearby entry of a run.
  [[gnu::always_inline]] void add(I32x4 source, I32x4 length, I32x4 endBucket, I32x4 apart) {
    const I32x4 bits = ~apart & lowBits(greater(lesser(length, nearby_), I32x4{}), one_, noFraction_);
    recordCount_ += storePacked(records_ + recordCount_, (source - first_) << 16 | bits, laneBits(bits > 0));
    longCount_ +=
        storePacked(longRuns_ + longCount_, source, laneBits((length > nearby_) | wraps(endBucket)));
  }

  [[nodiscard]] int recordCount() const { return recordCount_; }
  [[nodiscard]] std::span<const std::int32_t> longRuns() const { return {longRuns_, longRuns_ + longCount_}; }

 private:
  const std::int32_t* starts_;
  int first_;
  std::int32_t* records_;
  std::int32_t* longRuns_;
  I32x4 buckets_;
  I32x4 nearby_;
  F32x4 noFraction_;
  F32x4 one_ = held(splat(1.0F));
  int recordCount_ = 0;
  int longCount_ = 0;
};

}  // namespace

void StripSweep::prepare(const PairRows& first, const PairRows& second) {
  sets_ = {&first, &second};
  const Set& a = first.bounds;
  const Set& b = second.bounds;
  const int sides = isWithin() ? 1 : 2;
  const Layers layersOfA = a.unionOfLayers();
  const Layers layersOfB = isWithin() ? layersOfA : b.unionOfLayers();
  grid_ = StripGrid::fittedTo(a, layersOfA, b, layersOfB);
  skipped_ = tables_[0].measure(a, layersOfB, grid_.origin);
  if (!isWithin()) skipped_ += tables_[1].measure(b, layersOfA, grid_.origin);
  while (!tables_[0].assignBuckets(grid_) || (!isWithin() && !tables_[1].assignBuckets(grid_)))
    grid_.levelsPerUnit /= 3;
  for (int index = 0; index < sides; ++index) tables_[index].sort(grid_);
}

std::optional<std::array<int, 2>> StripSweep::piledRows() const {
  const StripTable& second = tables_[isWithin() ? 0 : 1];
  const std::int64_t tests = std::int64_t{tables_[0].largestBucket()} * second.largestBucket();
  if (tests <= std::int64_t{kOrdinaryStepsPerRow} * (sets_[0]->bounds.count + sets_[1]->bounds.count))
    return std::nullopt;
  return std::array{tables_[0].rowInLargestBucket(), second.rowInLargestBucket()};
}

bool StripSweep::run(PairList& pairs, double share) {
  pairs_ = &pairs;
  candidates_.size = 0;
  const int rows = sets_[0]->bounds.count + (isWithin() ? 0 : sets_[1]->bounds.count);
  stepsLeft_ = std::int64_t{std::max(truncate(kStepsPerRow * share), kOrdinaryStepsPerRow)} * rows +
               truncate(kSpareSteps * share);
  tables_[0].describeEntries(grid_);
  if (isWithin()) {
    pass_ = Pass::Within;
    return testOversized() && sweepWithin();
  }
  tables_[1].describeEntries(grid_);
  return std::ranges::all_of(std::array{Pass::Forward, Pass::Backward}, [&](Pass pass) {
    pass_ = pass;
    return testOversized() && sweepBetween();
  });
}

bool StripSweep::sweepWithin() {
  static_assert(kBlock * kNearby <= Candidates::kCapacity && kNearby + 8 <= StripTable::kOverrun);
  const StripTable::Entries entries = tables_[0].entries();
  const std::int32_t* starts = tables_[0].starts();
  for (int first = 0, size = tables_[0].size(); first < size; first += kBlock) {
    RunLister runs(grid_, starts, first, kNearby, records_.data(), longRuns_.data());
    const U16x8 topBit = held(U16x8{} + 0x8000);
    for (int k = first, end = std::min(first + kBlock, size); k < end; k += 8) {
      const auto top = load<U16x8>(entries.top + k);
      const auto bottom = load<U16x8>(entries.bottom + k);
      // Each place on pushes in one bit from the top, so that the first ends up lowest.
      U16x8 apart{};
#pragma unroll 4
      for (int next = k + 1; next <= k + kNearby; ++next)
        apart = apart >> 1 | (apartness(top, bottom, entries.top + next, entries.bottom + next) & topBit);

      const auto record = [&](int at, U16x8 widened) __attribute__((always_inline)) {
        const I32x4 source = kLanes + at;
        const auto endBucket = load<I32x4>(entries.endBucket + at);
        runs.add(source, runs.lengthsOf(source + 1, endBucket), endBucket, std::bit_cast<I32x4>(widened));
      };
      record(k, __builtin_shufflevector(apart, apart, 0, 0, 1, 1, 2, 2, 3, 3));
      record(k + 4, __builtin_shufflevector(apart, apart, 4, 4, 5, 5, 6, 6, 7, 7));
    }
    listNearbyCandidates(first, runs.recordCount());
    for (const int source : runs.longRuns()) {
      if (!sweepRun(source, source + 1 + kNearby)) return false;
    }
    if (!flushEntries()) return false;
  }
  return true;
}

/// Each round takes the lowest bit from every record, and drops the records that have no more.
void StripSweep::listNearbyCandidates(int first, int recordCount) {
  assert(candidates_.size == 0);
  const F32x4 one = held(splat(1.0F));
  int size = 0;
  while (recordCount > 0) {
    int kept = 0;
    for (int k = 0; k < recordCount; k += 4) {
      const auto records = load<I32x4>(&records_[k]);
      const I32x4 source = (records >> 16) + first;
      const I32x4 rest = records & (records - 1);
      store(&candidates_.source[size + k], source);
      store(&candidates_.found[size + k], source + 1 + indexOfBit(records ^ rest, one));
      const unsigned spent = laneBits(std::bit_cast<U32x4>(rest) << 16 == 0);
      kept += storePacked(&records_[kept], rest, ~spent & ((1U << std::min(recordCount - k, 4)) - 1));
    }
    size += std::exchange(recordCount, kept);
  }
  candidates_.size = size;
}

/// Sweeps a source's run from the entry `begin`, and on from the table's start if it wraps around.
[[gnu::always_inline]] inline bool StripSweep::sweepRun(int source, int begin) {
  const StripTable::Entries& own = sources().table->entries();
  const StripTable& table = *targets().table;
  const U16x8 top = U16x8{} + own.top[source];
  const U16x8 bottom = U16x8{} + own.bottom[source];
  for (int endBucket = own.endBucket[source]; endBucket > 0; endBucket -= grid_.buckets, begin = 0) {
    const int end = table.starts()[std::min(endBucket, grid_.buckets)];
    for (int next = begin; next < end; next += 8, --stepsLeft_) {
      if (candidates_.size > Candidates::kCapacity - 8 && !flushEntries()) return false;
      const U16x8 apart = apartness(top, bottom, table.entries().top + next, table.entries().bottom + next);
      const unsigned lanes = ~topBits(apart) & ((1U << std::min(end - next, 8)) - 1);
      int size = candidates_.size;
      store(&candidates_.source[size], std::array{splat(source), splat(source)});
      size += storePacked(&candidates_.found[size], kLanes + next, lanes & kAllLaneBits);
      size += storePacked(&candidates_.found[size], kLanes + (next + 4), lanes >> 4);
      candidates_.size = size;
    }
  }
  return stepsLeft_ >= 0;
}

bool StripSweep::sweepBetween() {
  const StripTable::Entries own = sources().table->entries();
  const StripTable::Entries other = targets().table->entries();
  const std::int32_t* starts = targets().table->starts();
  // A pair that starts in one bucket belongs to the forward pass.
  const std::int32_t* firstStarts = starts + (pass_ == Pass::Backward ? 1 : 0);
  for (int first = 0, size = sources().table->size(); first < size; first += kBlock) {
    RunLister runs(grid_, starts, first, kNearbyBetween, records_.data(), longRuns_.data());
    for (int k = first, end = std::min(first + kBlock, size); k < end; k += 4) {
      const std::int32_t* at = own.firstBucket + k;
      const std::array begins{firstStarts[at[0]], firstStarts[at[1]], firstStarts[at[2]], firstStarts[at[3]]};
      const I32x4 begin{begins[0], begins[1], begins[2], begins[3]};
      const auto endBucket = load<I32x4>(own.endBucket + k);
      const I32x4 length = runs.lengthsOf(begin, endBucket);
      if (laneBits((length > 0) | runs.wraps(endBucket)) == 0) continue;
      I32x4 apart;
      forLanes([&](int lane) {
        apart[lane] =
            static_cast<int>(topBits(apartness(U16x8{} + own.top[k + lane], U16x8{} + own.bottom[k + lane],
                                               other.top + begins[lane], other.bottom + begins[lane])));
      });
      store(&begins_[k - first], begin);
      runs.add(kLanes + k, length, endBucket, apart);
    }
    listNearbyCandidates(first, runs.recordCount());
    // Those were counted from the source, as within one set.
    for (int k = 0, count = candidates_.size; k < count; ++k)
      candidates_.found[k] += begins_[candidates_.source[k] - first] - candidates_.source[k] - 1;
    for (const int source : runs.longRuns()) {
      if (!sweepRun(source, begins_[source - first] + kNearbyBetween)) return false;
    }
    if (!flushEntries()) return false;
  }
  return true;
}

/// Tests each row that has no entries against every row of the other side.
bool StripSweep::testOversized() {
  constexpr F32x4 kFlipFar = {1, 1, -1, -1};
  const StripTable& own = *sources().table;
  const StripTable& table = *targets().table;
  const int rows = targets().rows->bounds.count;
  for (const int large : own.oversized()) {
    // Other bounds meet its own when, times kFlipFar, they are no more than this in every lane.
    const F32x4 reach = __builtin_shufflevector(own.bounds()[large], F32x4{}, 2, 3, 0, 1) * kFlipFar;
    // One that lies wholly out of range can meet only other oversized rows.
    const bool remote = laneBits(reach < -StripTable::kRange) != 0;
    const int count = remote ? table.oversized().size() : rows;
    for (int k = 0; k < count; ++k) {
      const int row = remote ? table.oversized()[k] : k;
      if (laneBits(table.bounds()[row] * kFlipFar <= reach) != kAllLaneBits) continue;
      const bool othersTurn = pass_ == Pass::Backward || (pass_ == Pass::Within && row <= large);
      if (othersTurn && table.isOversized(row)) continue;
      candidates_.source[candidates_.size] = own.tagOf(large);
      candidates_.found[candidates_.size] = table.tagOf(row);
      if (++candidates_.size == Candidates::kCapacity && !flushTags()) return false;
    }
    stepsLeft_ -= count / 4;
    if (!flushTags()) return false;
  }
  return true;
}

bool StripSweep::flushEntries() {
  const std::int32_t* ownTags = sources().table->entries().tag;
  const std::int32_t* otherTags = targets().table->entries().tag;
#pragma clang loop unroll_count(4) vectorize(disable)
  for (int k = 0, size = candidates_.size; k < size; ++k) {
    candidates_.source[k] = ownTags[candidates_.source[k]];
    candidates_.found[k] = otherTags[candidates_.found[k]];
  }
  return flushTags();
}

/// Moves the candidates that are pairs to the list. False if the budget has run out.
bool StripSweep::flushTags() {
  stepsLeft_ -= candidates_.size;
  stepsLeft_ -= kStepsPerDoubt * narrowPhase(candidates_, sources(), targets(), grid_.origin);
  const int size = std::exchange(candidates_.size, 0);
  std::int32_t* a = candidates_.source.data();
  std::int32_t* b = candidates_.found.data();
  if (pass_ == Pass::Backward) std::swap(a, b);
  for (int k = 0; pass_ == Pass::Within && k < size; k += 4) {
    const auto first = load<I32x4>(a + k);
    const auto second = load<I32x4>(b + k);
    store(a + k, lesser(first, second));
    store(b + k, greater(first, second));
  }
  pairs_->append(a, b, size);
  stepsLeft_ += kStepsPerPair * size;
  return stepsLeft_ >= 0;
}

}  // namespace gamemath
