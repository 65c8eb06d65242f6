// The plane is cut into strips, each as high as two of the widest reaches, and the strips are wound round a
// ring of cells. Each starts 0.618 of a turn after the one above it:
//
//   strip 0   a b c d                 the ring:   a b c d . . i j k l . . . . . e f g h . . . . .
//   strip 1   e f g h                             ^ 0         ^ 0.236           ^ 0.618
//   strip 2   i j k l
//
// Multiples of the golden ratio stay as far apart as any can (Fibonacci hashing), so a crowd of any outline
// spreads evenly over the ring, and no bounds are needed: an outlier or an island costs what any row does.
// Cells that are side by side stay so. After a counting sort, the rows that a member must test are
// therefore two runs: the rest of its own cell with the next one, and the three cells below.
//
// The tests are in whole grid units that wrap round at 16 bits. A difference between near rows comes out
// right wherever they are, and one instruction squares and adds x and y for four rows. Reaches are rounded
// up, so rounding and wrapping can only add a pair.

#include "crowds/hash_grid.hpp"

#include "crowds/four_lanes.hpp"
#include "index/counting_sort.hpp"
#include "support/assert.hpp"

namespace gamemath {
namespace {

using I16x8 = std::int16_t __attribute__((vector_size(16)));
using U16x8 = std::uint16_t __attribute__((vector_size(16)));

constexpr int kCellBits = 9;
constexpr int kCellUnits = 1 << kCellBits;
constexpr int kWidestReach = kCellUnits / 2;
/// Added to each reach. It covers the rounding of the reach, and that of a point along both axes.
constexpr int kRoundingUnits = 2;
/// Beyond this a sum of two reaches would not fit 16 bits, and the row is tested in doubles.
constexpr int kBoundlessReach = INT16_MAX - kWidestReach;

/// Rounded up to end in kCellBits zeros, so that keys run on evenly where grid units wrap at 32 bits.
constexpr std::uint32_t kStripTurn = (kGoldenTurn | (kCellUnits - 1)) + 1;
/// Any n strips in a row start at least 0.38 / n of a turn apart, so none meet if they cover less than this
/// share of the ring between them.
constexpr double kClearShare = 0.25;
/// kStripTurn is near enough to the golden ratio for that up to this reach. A longer one takes the whole
/// ring.
constexpr int kRingReach = 1024 * kCellUnits;

/// A test may read this far past the last member.
constexpr int kPadding = 8;

constexpr int kLongRun = 3 * HashGrid::kCellCapacity;
/// How many pairs the long runs may give before they are sampled: this many, and some for each row. Members
/// have long runs only in a pile, but a large query has them in any crowd.
constexpr double kFreePairs = 1 << 14;
constexpr double kMemberPairs = 2;
constexpr double kQueryPairs = 32;
/// How many tests they may take for each of those pairs.
constexpr double kTestsForAPair = 16;

template <class Bits>
Bits keyOf(Bits x, Bits y, int cellShift) {
  return (y >> kCellBits) * kStripTurn + (x << (cellShift - kCellBits));
}

template <class Bits>
Bits halves(Bits x, Bits y) {
  return (x & 0xFFFF) | (y << 16);
}

/// The rounded x and y, in lanes 0 and 2.
U32x4 unitsOf(F64x2 centre, F64x2 scale) { return std::bit_cast<U32x4>(centre * scale + kIntegerBias); }

/// The rounded x and y of four rows.
[[gnu::always_inline]] inline std::array<U32x4, 2> unitsOf(const F64x2* centres, const std::int32_t* rows,
                                                           F64x2 scale) {
  const auto unitsAt = [&](int lane) { return unitsOf(centres[rows[lane]], scale); };
  const U32x4 low = __builtin_shufflevector(unitsAt(0), unitsAt(1), 0, 2, 4, 6);
  const U32x4 high = __builtin_shufflevector(unitsAt(2), unitsAt(3), 0, 2, 4, 6);
  return {__builtin_shufflevector(low, high, 0, 2, 4, 6), __builtin_shufflevector(low, high, 1, 3, 5, 7)};
}

/// For each lane, the sum of the squares of its two halves.
I32x4 squareHalves(U16x8 lanes) {
#ifdef __wasm__
  return wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(lanes), std::bit_cast<v128_t>(lanes));
#else
  const I32x4 low = std::bit_cast<I32x4>(lanes) << 16 >> 16;
  const I32x4 high = std::bit_cast<I32x4>(lanes) >> 16;
  return std::bit_cast<I32x4>(std::bit_cast<U32x4>(low * low) + std::bit_cast<U32x4>(high * high));
#endif
}

/// One bit for each of the first `count` lanes, for counts below 32.
unsigned firstLanes(int count) { return ~(~0U << count); }

/// For each set of lane bits, the numbers of those lanes.
alignas(16) constexpr auto kLanesOf = [] {
  std::array<std::array<std::int32_t, 4>, 16> lists{};
  for (unsigned bits = 0; bits < 16; ++bits) {
    for (unsigned rest = bits, k = 0; rest != 0; rest &= rest - 1) lists[bits][k++] = std::countr_zero(rest);
  }
  return lists;
}();

}  // namespace

/// Tests one row against members, four at a time, and appends its id with the position of each that is near.
/// There must be room for them.
template <bool Round>
class HashGrid::Tester {
 public:
  Tester(const HashGrid& grid, RowPairs& pairs)
      : points_(grid.points_.data()),
        reaches_(grid.reaches_.data()),
        a_(pairs.a()),
        b_(pairs.b()),
        size_(pairs.size()) {}

  [[nodiscard]] int size() const { return size_; }

  void setQuery(Entry query) {
    id_ = splat(query.id);
    point_ = std::bit_cast<U16x8>(splat(query.point));
    reach_ = std::bit_cast<U16x8>(splat(query.reach));
  }

  void setQueryAt(int position) { setQuery({position, points_[position], reaches_[position]}); }

  void testRun(int begin, int end) {
    for (int at = begin; at < end; at += 4) {
      store(a_ + size_, id_);
      append(splat(at), nearAt(at) & firstLanes(lesser(end - at, 4)));
    }
  }

 private:
  void append(I32x4 start, unsigned bits) {
    store(b_ + size_, start + load<I32x4>(&kLanesOf[bits]));
    size_ += std::popcount(bits);
  }

  [[nodiscard]] unsigned nearAt(int position) const {
    const U16x8 offset = load<U16x8>(points_ + position) - point_;
    const U16x8 reach = load<U16x8>(reaches_ + position) + reach_;
    if constexpr (Round) {
      return laneBits(squareHalves(offset) < squareHalves(reach));
    } else {
      const I16x8 beyond = magnitude(std::bit_cast<I16x8>(offset)) > std::bit_cast<I16x8>(reach);
      return laneBits(std::bit_cast<I32x4>(beyond) == 0);
    }
  }

  const std::int32_t* points_;
  const std::int32_t* reaches_;
  std::int32_t* a_;
  std::int32_t* b_;
  int size_;
  I32x4 id_{};
  U16x8 point_{};
  U16x8 reach_{};
};

void HashGrid::sort(const Crowd& crowd, std::span<const std::int32_t> members, std::array<float, 2> widest) {
  assert(!members.empty() && widest[0] > 0 && widest[1] > 0);
  constexpr unsigned kFewestCells = 256;
  crowd_ = &crowd;
  renumbered_ = false;
  count_ = static_cast<int>(members.size());
  scale_ = (kWidestReach - kRoundingUnits) / F64x2{widest[0], widest[1]};
  const unsigned cells = std::bit_ceil(greater(2U * count_, kFewestCells));
  cellShift_ = 32 - std::countr_zero(cells);
  assert(cellShift_ >= kCellBits);

  // Copies, which the stores below cannot change.
  const int count = count_;
  const int cellShift = cellShift_;
  const F64x2 scale = scale_;
  const F64x2* centres = crowd.centres();
  std::uint32_t* homes = keys_.renew(roundUpToLanes(count));
  for (int k = 0; k < count; k += 4) {
    const auto [x, y] = unitsOf(centres, &members[k], scale);
    store(homes + k, keyOf(x, y, cellShift) >> cellShift);
  }

  std::int32_t* starts = starts_.assign(cells + 4, 0);
  for (int k = 0; k < count; ++k) ++starts[homes[k]];
  fullestCell_ = sumUpCounts(starts, cellCount());
  // A run that passes the end of the ring comes out as a long one.
  store(starts + cells, I32x4{count, INT32_MAX, INT32_MAX, INT32_MAX});
  std::int32_t* rows = rows_.renew(count + kPadding);
  for (int k = 0; k < count; ++k) rows[--starts[homes[k]]] = members[k];
  std::fill_n(rows + count, kPadding, 0);
}

void HashGrid::listCrowdedRows(Buffer<std::int32_t>& rows) const {
  rows.clear();
  if (fullestCell_ <= kCellCapacity) return;
  for (int cell = 0; cell < cellCount(); ++cell) {
    const int size = starts_[cell + 1] - starts_[cell];
    if (size > kCellCapacity) rows.append(members().subspan(starts_[cell], size));
  }
}

void HashGrid::renumber() {
  renumbered_ = true;
  std::int32_t* rows = rows_.data();
  for (int k = 0, count = count_; k < count; k += 4) store(rows + k, lesser(k + kLanes, splat(count - 1)));
}

void HashGrid::quantize() {
  // Adding 2^23 rounds a float, and leaves the whole number in its low bits.
  constexpr float kReachBias = 0x1p23F + kRoundingUnits;
  const F64x2* centres = crowd_->centres();
  const std::array reachesAlong{crowd_->reaches(0), crowd_->reaches(1)};
  const bool round = crowd_->set().round;
  const F64x2 scale = scale_;
  const int cellShift = cellShift_;
  const std::int32_t* rows = rows_.data();
  std::int32_t* points = points_.renew(count_ + kPadding);
  std::int32_t* reaches = reaches_.renew(count_ + kPadding);
  std::uint32_t* keys = keys_.data();
  for (int k = 0, count = count_; k < count; k += 4) {
    const auto reachAlong = [&](int axis) {
      return std::bit_cast<U32x4>(gather(reachesAlong[axis], rows + k) * static_cast<float>(scale[axis]) +
                                  kReachBias);
    };
    const auto [x, y] = unitsOf(centres, rows + k, scale);
    store(reaches + k, halves(reachAlong(0), round ? U32x4{} : reachAlong(1)));
    store(points + k, halves(x, y));
    store(keys + k, keyOf(x, y, cellShift));
  }
  for (std::int32_t* column : {points, reaches}) std::fill_n(column + count_, kPadding, INT16_MIN);
}

bool HashGrid::hasCoincidentMembers() const {
  const std::int32_t* points = points_.data();
  const auto repeatsAt = [&](int position) {
    const auto own = load<I32x4>(points + position);
    return (own == load<I32x4>(points + position + 1)) | (own == load<I32x4>(points + position + 2));
  };
  I32x4 repeats{};
  int position = 0;
  for (const int count = count_; position + 4 < count; position += 4) repeats |= repeatsAt(position);
  return (laneBits(repeats) | (laneBits(repeatsAt(position)) & firstLanes(count_ - 1 - position))) != 0;
}

void HashGrid::turnToRows(std::int32_t* first, const std::int32_t* last) const {
  if (renumbered_) return;
  for (const std::int32_t* rows = rows_.data(); first < last; ++first) *first = rows[*first];
}

void HashGrid::pairMembers(RowPairs& pairs, Buffer<std::int32_t>& sampled) {
  const int pairsBefore = pairs.size();
  const int sampledBefore = sampled.size();
  longRuns_.clear();
  if (crowd_->set().round)
    sweep<true>(pairs);
  else
    sweep<false>(pairs);
  testLongRuns(kFreePairs + kMemberPairs * count_, pairs, sampled);
  for (std::int32_t* column : {pairs.a(), pairs.b()}) turnToRows(column + pairsBefore, column + pairs.size());
  turnToRows(sampled.begin() + sampledBefore, sampled.end());
}

template <bool Round>
void HashGrid::sweep(RowPairs& pairs) {
  constexpr int kBatch = 64;
  const std::uint32_t* keys = keys_.data();
  const std::int32_t* starts = starts_.data();
  const int cellShift = cellShift_;
  const std::uint32_t cellTurn = 1U << cellShift;
  const std::uint32_t turnToUnder = kStripTurn - cellTurn;

  for (int position = 0; position < count_;) {
    pairs.makeRoomFor(kBatch * 2 * kLongRun);
    Tester<Round> tester(*this, pairs);
    const int stop = lesser(position + kBatch, count_);
    for (; position < stop; ++position) {
      const std::uint32_t key = keys[position];
      const int beside = position + 1;
      const int besideCount = starts[(key >> cellShift) + 2] - beside;
      const std::int32_t* cellsUnder = starts + ((key + turnToUnder) >> cellShift);
      const int under = cellsUnder[0];
      const int underCount = cellsUnder[3] - under;
      tester.setQueryAt(position);
      if (greater(besideCount, underCount) > kLongRun) break;
      tester.testRun(beside, beside + besideCount);
      tester.testRun(under, under + underCount);
    }
    pairs.setSize(tester.size());
    if (position == stop) continue;

    // This row has a long run, or one that passes the end of the ring.
    const std::uint32_t key = keys[position];
    const Entry query{position, points_[position], reaches_[position]};
    search({query, ++position, starts[(key >> cellShift) + 1]}, pairs);
    searchCells(query, key + cellTurn, key + cellTurn, pairs);
    searchCells(query, key + turnToUnder, key + kStripTurn + cellTurn, pairs);
  }
}

void HashGrid::pairQueries(std::span<const std::int32_t> queries, RowPairs& pairs,
                           Buffer<std::int32_t>& sampled) {
  longRuns_.clear();
  const int before = pairs.size();
  for (const std::int32_t row : queries) searchAround(row, pairs);
  testLongRuns(kFreePairs + kQueryPairs * crowd_->count(), pairs, sampled);
  turnToRows(pairs.b() + before, pairs.b() + pairs.size());
}

void HashGrid::searchAround(int row, RowPairs& pairs) {
  const auto reachAlong = [&](int axis) -> std::uint32_t {
    return truncate(lesser<double>(crowd_->reaches(axis)[row] * scale_[axis] + kRoundingUnits, kRingReach));
  };
  const U32x4 units = unitsOf(crowd_->centres()[row], scale_);
  const std::uint32_t x = units[0];
  const std::uint32_t y = units[2];
  const std::uint32_t reachX = reachAlong(0);
  const std::uint32_t reachY = reachAlong(1);
  const std::uint32_t longer = greater(reachX, reachY);
  const std::uint32_t reach =
      longer >= kBoundlessReach ? kBoundlessReach : halves(reachX, crowd_->set().round ? 0 : reachY);
  const Entry query{row, static_cast<std::int32_t>(halves(x, y)), static_cast<std::int32_t>(reach)};

  const std::uint32_t spanX = reachX + kWidestReach;
  const std::uint32_t spanY = reachY + kWidestReach;
  const std::uint32_t strips = ((y - spanY) % kCellUnits + 2 * spanY) / kCellUnits + 1;
  const std::uint32_t columns = 2 * spanX / kCellUnits + 2;
  if (longer == kRingReach || strips * columns > kClearShare * cellCount()) {
    search({query, 0, count_}, pairs);
    return;
  }
  const std::uint32_t width = 2 * spanX << (cellShift_ - kCellBits);
  std::uint32_t key = keyOf(x - spanX, y - spanY, cellShift_);
  for (std::uint32_t strip = 0; strip < strips; ++strip, key += kStripTurn)
    searchCells(query, key, key + width, pairs);
}

void HashGrid::searchCells(const Entry& query, std::uint32_t firstKey, std::uint32_t lastKey,
                           RowPairs& pairs) {
  int begin = starts_[static_cast<int>(firstKey >> cellShift_)];
  if (lastKey < firstKey) search({query, std::exchange(begin, 0), count_}, pairs);
  search({query, begin, starts_[static_cast<int>(lastKey >> cellShift_) + 1]}, pairs);
}

void HashGrid::search(const Run& run, RowPairs& pairs) {
  if (run.end - run.begin > kLongRun)
    longRuns_.push(run);
  else if (run.end > run.begin)
    test(run, pairs);
}

void HashGrid::test(const Run& run, RowPairs& pairs) const {
  pairs.makeRoomFor(run.end - run.begin);
  const auto testWith = [&](auto tester) {
    tester.setQuery(run.query);
    tester.testRun(run.begin, run.end);
    pairs.setSize(tester.size());
  };
  if (run.query.reach == kBoundlessReach)
    testInDoubles(run, pairs);
  else if (crowd_->set().round)
    testWith(Tester<true>(*this, pairs));
  else
    testWith(Tester<false>(*this, pairs));
}

// By bounding boxes, for circles too.
void HashGrid::testInDoubles(const Run& run, RowPairs& pairs) const {
  constexpr double kFloatRounding = 1 + 0x1p-22;
  const F64x2* centres = crowd_->centres();
  const std::array reaches{crowd_->reaches(0), crowd_->reaches(1)};
  const auto reachOf = [&](int row) { return F64x2{reaches[0][row], reaches[1][row]}; };
  const F64x2 centre = centres[run.query.id];
  const F64x2 reach = reachOf(run.query.id);
  int size = pairs.size();
  for (int position = run.begin; position < run.end; ++position) {
    const int row = rows_[position];
    pairs.a()[size] = run.query.id;
    pairs.b()[size] = position;
    const I64x2 within = magnitude(centres[row] - centre) <= (reachOf(row) + reach) * kFloatRounding;
    size += laneBits(std::bit_cast<I32x4>(within)) == kAllLaneBits ? 1 : 0;
  }
  pairs.setSize(size);
}

// A row far from a pile can share its cells of the ring. That row must not be sampled along with the pile, so
// the runs whose rows are not near their query have a budget of their own.
void HashGrid::testLongRuns(double budget, RowPairs& pairs, Buffer<std::int32_t>& sampled) {
  const auto isNearby = [&](const Run& run) {
    constexpr int kNearby = 2 * kCellUnits;
    const int middle = (run.begin + run.end) / 2;
    const auto points = load<U16x8>(&points_[middle]);
    const auto offsets = std::bit_cast<I16x8>(points - std::bit_cast<U16x8>(splat(run.query.point)));
    const I16x8 beyond = (offsets > kNearby) | (offsets < -kNearby);
    return std::popcount(laneBits(std::bit_cast<I32x4>(beyond) == 0)) > 2;
  };
  Run* split = longRuns_.begin();
  for (Run& run : longRuns_) {
    if (!isNearby(run)) std::swap(run, *split++);
  }
  testWithin(budget, {longRuns_.begin(), split}, pairs, sampled);
  testWithin(budget, {split, longRuns_.end()}, pairs, sampled);
}

void HashGrid::testWithin(double budget, std::span<const Run> runs, RowPairs& pairs,
                          Buffer<std::int32_t>& sampled) const {
  double tests = 0;
  for (const Run& run : runs) tests += run.end - run.begin;
  if (tests <= kTestsForAPair * budget) {
    const int before = pairs.size();
    const bool isWithinBudget = std::ranges::all_of(runs, [&](const Run& run) {
      test(run, pairs);
      return pairs.size() - before <= budget;
    });
    if (isWithinBudget) return;
    pairs.setSize(before);
  }

  std::uint32_t turn = 0;
  for (Run run : runs) {
    // Each sample starts at another point of its run, so that every row is met about equally often.
    const int length = run.end - run.begin;
    const int taken = greater(truncate(budget / tests * length), 4);
    run.begin += static_cast<int>((std::uint64_t{turn += kGoldenTurn} * (length - taken + 1)) >> 32);
    run.end = run.begin + taken;
    sampled.push(run.query.id);
    test(run, pairs);
  }
}

}  // namespace gamemath
