// A row's step is its velocity times dt. Two rows are in reach when their steps together could close the gap
// between them. Then each may use half of that gap, whatever the other does, so they cannot be pressed
// together even if a wall stops one of them. Each neighbour thus rules out a half-plane of steps:
//
//     step . :                  1. The blocker is the neighbour whose line the step would cross farthest.
//         /  :    .---.            The row slips along that line, and turns aside for what it lost there.
//   (row)+   :   (  b  )           Otherwise two rows that meet head-on would stand for ever.
//            :    '---'         2. It shortens the new step until that crosses no line at all. In a packed
//       half the gap               crowd nothing is left of it, which is why the crowd comes to rest.
//
// There is one exception. Where two streams meet, rows that slip past those ahead of them widen the front
// into a jam. So a row whose chain of blockers ends at an oncoming row falls in behind its own blocker, and
// the files that this makes pass between each other.
//
// Overlaps add a push, which is capped, and last of all a row gets out of the way of firm rows. The work is
// in floats, four pairs or rows at a time, on offsets that were taken in doubles.

#include "crowds/avoider.hpp"

#include "crowds/four_lanes.hpp"
#include "support/assert.hpp"

namespace gamemath {
namespace {

/// The share of an overlap that one call removes. From 2/3 on, a packed crowd would shake itself apart.
constexpr float kEasing = 0.4F;
/// The longest push, in radii: a quarter, less enough that rounding cannot take it past that.
constexpr float kLongestPush = 0.2499F;
/// How far rows may sink into each other, in radii of the smaller. Rigid circles would jam in a door.
constexpr float kGive = 0.06F;
/// The least room, in radii of the smaller row. It keeps rounding from stopping a row that slips along a
/// line.
constexpr float kLeastRoom = 0x1p-11F;
/// A row that is this near to head-on, as a share of its overstep, passes on its right like the other.
constexpr float kHeadOn = 1.0F / 16;
/// A blocked row turns this many times its overstep aside, so that it goes round at nearly its full speed.
constexpr float kSidestep = 3;
/// Two rows are oncoming when the cosine between their steps is below this. Rows that converge on a door are
/// not.
constexpr float kOncomingCosine = -0.8F;
/// Two places on a row's way are one if they differ by less than this share of their distance from it.
constexpr double kSamePlace = 0.02;
/// A row in a file turns back this many times its drift to the side, but no more than its overstep.
constexpr float kFileGain = 5;
/// A chain of blockers is followed for two to the power of this many rows.
constexpr int kChainDoublings = 4;
/// A crowd is searched for piles when it has more deep overlaps than this for each row.
constexpr float kPiledOverlaps = 2;
/// The longest step, in radii, of a row that has too many others in reach to test them all.
constexpr double kHemmedStep = 2;
/// Slowing some rows can bring others to notice, but seldom more often than this.
constexpr int kSlowingRounds = 4;
/// A divisor below this counts as zero.
constexpr float kTiny = 1e-30F;

// A note of a blocker is the index of the pair, followed by these bits.
constexpr int kIsSecondRow = 1;
constexpr int kIsOncoming = 2;
constexpr int kNoteBits = 2;

/// Keeps the worse blocker and adds the pushes. With the overstep in its high half, the first two fields
/// compare as one double.
void addTo(F32x4& tally, F32x4 more) {
  const auto worse = std::bit_cast<F32x4>(greater(std::bit_cast<F64x2>(tally), std::bit_cast<F64x2>(more)));
  tally = __builtin_shufflevector(worse, tally + more, 0, 1, 6, 7);
}

/// Repeatable unit vectors from rows `a` to rows `b`, for rows on one spot.
Vec2x4 directionsBetweenTwins(const Set& set, const std::int32_t* a, const std::int32_t* b) {
  I32x4 first{};
  I32x4 second{};
  forLanes([&](int lane) {
    first[lane] = set.numberOf(a[lane]);
    second[lane] = set.numberOf(b[lane]);
  });
  U32x4 hash = std::bit_cast<U32x4>(lesser(first, second)) * kGoldenTurn +
               std::bit_cast<U32x4>(greater(first, second)) * 0x85EBCA6B;
  hash = (hash ^ (hash >> 15)) * 0xC2B2AE35;
  const auto oddPart = [](U32x4 bits) {
    return __builtin_convertvector(std::bit_cast<I32x4>(bits | 1), F32x4);
  };
  const Vec2x4 way{oddPart(hash), oddPart(hash << 16)};
  return way * ((first < second ? splat(1.0F) : splat(-1.0F)) / squareRoot(dot(way, way)));
}

/// The step of a row that a firm one would run into, changed to keep clear. `offset` leads to the firm row.
Vec2 stepClearOf(Vec2 step, Vec2 firmStep, Vec2 offset, double touching) {
  const Vec2 toward = normalize(offset);
  const Vec2 closing = step - firmStep;
  const double overstep = dot(closing, toward) - greater(length(offset) - touching, 0.0);
  const double miss = cross(normalize(closing), offset);
  if (!(overstep > 0 && std::abs(miss) < touching)) return step;
  // Aside as well as back, or a row that stands dead ahead would be shoved along for ever.
  const double aside = lesser(overstep, touching - std::abs(miss));
  return step - toward * overstep + perp(toward) * (miss > 0 ? -aside : aside);
}

}  // namespace

void Avoider::run(const Set& set, const Column& vx, const Column& vy, const Column& inverseMass, double dt) {
  assert(set.round);
  crowd_.load(set, inverseMass);
  if (std::abs(dt) < kTiny) return;
  vx_ = vx;
  vy_ = vy;
  dt_ = dt;
  loadSteps();
  RowPairs& pairs = nearPairs_.find(crowd_);
  for (int round = 0; round < kSlowingRounds && slowSampledRows(); ++round) nearPairs_.find(crowd_);
  if (pairs.size() == 0) return;

  // The last four are filled up with a row paired with itself, which counts for nothing.
  store(pairs.a() + pairs.size(), splat(pairs.a()[0]));
  store(pairs.b() + pairs.size(), splat(pairs.a()[0]));
  const int deepPairs =
      inverseMass.type == Column::Type::Uniform ? measureGaps<false>(pairs) : measureGaps<true>(pairs);
  followChains(pairs);
  slip();
  shorten(pairs);
  if (!nearPairs_.sampled().empty() || deepPairs > kPiledOverlaps * set.count) swellPiles(pairs);
  storeVelocities();
  if (crowd_.hasFirmRows()) yieldToFirmRows(pairs);
}

void Avoider::loadSteps() {
  // Copies, which the stores below cannot change.
  const Column vx = vx_;
  const Column vy = vy_;
  const auto dt = static_cast<float>(dt_);
  float* reaches = crowd_.reaches();
  F32x4* walkers = walkers_.renew(roundUpToLanes(crowd_.count()));
  for (int row = 0, count = crowd_.count(); row < count; row += 4) {
    Vec2x4 step{vx.offsetsAt(row, 0) * dt, vy.offsetsAt(row, 0) * dt};
    auto radius = load<F32x4>(reaches + row);
    F32x4 length = squareRoot(dot(step, step));
    if (laneBits(length <= Crowd::kLongest) != kAllLaneBits) [[unlikely]] {
      for (int lane = 0; lane < 4; ++lane) {
        if (length[lane] <= Crowd::kLongest) continue;
        const Vec2 velocity{vx[row + lane], vy[row + lane]};
        const bool usable = std::isfinite(velocity.x) && std::isfinite(velocity.y);
        const Vec2 cut = usable ? limit(velocity, Crowd::kLongest / std::abs(dt_)) * dt_ : Vec2{};
        step.x[lane] = static_cast<float>(cut.x);
        step.y[lane] = static_cast<float>(cut.y);
        if (!usable) radius[lane] = Crowd::kAbsent;
      }
      length = squareRoot(dot(step, step));
    }
    const F32x4 reach = radius + where(radius >= 0, length);
    store(reaches + row, reach);
    store(walkers + row, transposed(step.x, step.y, radius, reach));
  }
}

// A sample may miss the very neighbour that a row would run into. Shorter steps bring fewer into reach.
bool Avoider::slowSampledRows() {
  bool slowed = false;
  for (const std::int32_t row : nearPairs_.sampled()) {
    F32x4& walker = walkers_[row];
    const float radius = walker[2];
    const auto hemmedReach = static_cast<float>(radius * (1 + kHemmedStep));
    if (walker[3] <= hemmedReach || radius == 0 || crowd_.inverseMass()[row] == 0) continue;
    const Vec2 step = withLength({walker[0], walker[1]}, kHemmedStep * radius);
    walker = F32x4{static_cast<float>(step.x), static_cast<float>(step.y), radius, hemmedReach};
    crowd_.reaches()[row] = hemmedReach;
    vx_.set(row, step.x / dt_);
    vy_.set(row, step.y / dt_);
    slowed = true;
  }
  return slowed;
}

// Returns how many of the pairs overlap deeply.
template <bool Weighted>
int Avoider::measureGaps(const RowPairs& pairs) {
  const F64x2* centres = crowd_.centres();
  const F32x4* walkers = walkers_.data();
  F32x4* tallies = tallies_.assign(walkers_.size(), F32x4{});
  Gaps* gaps = gaps_.renew(roundUpToLanes(pairs.size()) / 4);
  float* weights = weights_.renew(Weighted ? walkers_.size() : 0);
  for (int row = 0; row < weights_.size(); row += 4)
    store(weights + row, lesser(crowd_.inverseMass().offsetsAt(row, 0), splat(Crowd::kLongest)));

  const auto [one, half, give, leastRoom, deep, tiny] =
      heldLanes(1, 0.5F, kGive, kLeastRoom, 2 * Piles::kDeepShare, kTiny);
  I32x4 deepPairs{};
  I32x4 notes = kLanes << kNoteBits;
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  for (const std::int32_t* end = a + pairs.size(); a < end; a += 4, b += 4, notes += 4 << kNoteBits) {
    const auto offsetOf = [&](int lane) { return centres[b[lane]] - centres[a[lane]]; };
    const Vec2x4 offset = unzip(narrow(offsetOf(0), offsetOf(1)), narrow(offsetOf(2), offsetOf(3)));
    const auto [stepXA, stepYA, radiusA, reachA] = fieldsOf(walkers, a);
    const auto [stepXB, stepYB, radiusB, reachB] = fieldsOf(walkers, b);
    const Vec2x4 stepA{stepXA, stepYA};
    const Vec2x4 stepB{stepXB, stepYB};
    const F32x4 distance = squareRoot(dot(offset, offset));
    const F32x4 touching = radiusA + radiusB;
    I32x4 inReach = (distance < reachA + reachB) & (touching > 0);
    Vec2x4 toward = offset * (one / distance);
    if (const I32x4 twins = distance == 0; laneBits(twins) != 0) [[unlikely]] {
      const Vec2x4 way = directionsBetweenTwins(crowd_.set(), a, b);
      toward = {twins ? way.x : toward.x, twins ? way.y : toward.y};
      inReach &= load<I32x4>(a) != load<I32x4>(b);
    }
    toward = {where(inReach, toward.x), where(inReach, toward.y)};

    const F32x4 gap = distance - touching;
    const F32x4 smaller = lesser(radiusA, radiusB);
    const F32x4 room = greater(smaller * leastRoom, (gap + smaller * give) * half);
    *gaps++ = {toward.x, toward.y, room};
    deepPairs -= distance < smaller * deep;

    // The larger row takes less of the push, because it has more neighbours to push it.
    F32x4 easeA = radiusB;
    F32x4 easeB = radiusA;
    if constexpr (Weighted) {
      easeA *= F32x4{weights[a[0]], weights[a[1]], weights[a[2]], weights[a[3]]};
      easeB *= F32x4{weights[b[0]], weights[b[1]], weights[b[2]], weights[b[3]]};
    }
    const F32x4 easeSum = easeA + easeB;
    const F32x4 overlap = where((gap < 0) & (easeSum > tiny), gap / easeSum);
    const Vec2x4 pushA = toward * (overlap * easeA);
    const Vec2x4 pushB = toward * -(overlap * easeB);

    const I32x4 note =
        notes |
        ((dot(stepA, stepB) < (reachA - radiusA) * (reachB - radiusB) * kOncomingCosine) & kIsOncoming);
    const auto forA = transposed(std::bit_cast<F32x4>(note), dot(stepA, toward) - room, pushA.x, pushA.y);
    forLanes([&](int lane) { addTo(tallies[a[lane]], forA[lane]); });
    const auto forB =
        transposed(std::bit_cast<F32x4>(note | kIsSecondRow), -dot(stepB, toward) - room, pushB.x, pushB.y);
    forLanes([&](int lane) { addTo(tallies[b[lane]], forB[lane]); });
  }
  return __builtin_reduce_add(deepPairs);
}

// Each row starts with its blocker, and each pass takes it twice as far along the chain. Two entries past the
// rows lead to themselves: one for chains that end at an oncoming row, and one for those that end freely.
void Avoider::followChains(const RowPairs& pairs) {
  const int count = walkers_.size();
  const I32x4 standoff = splat(count);
  const I32x4 open = standoff + 1;
  const F32x4* tallies = tallies_.data();
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  std::int32_t* ends = chainEnds_.renew(count + 4);
  std::int32_t* next = chainScratch_.renew(count + 4);
  store(ends + count, standoff + kLanes);
  store(next + count, standoff + kLanes);
  I32x4 anyOncoming{};
  for (int row = 0; row < count; row += 4) {
    const auto [noteBits, overstep, pushX, pushY] = fieldsOf(tallies + row);
    const auto notes = std::bit_cast<I32x4>(noteBits);
    I32x4 bothRows{};
    forLanes([&](int lane) { bothRows[lane] = a[notes[lane] >> kNoteBits] + b[notes[lane] >> kNoteBits]; });
    const I32x4 oncoming = (notes & kIsOncoming) != 0;
    anyOncoming |= oncoming & (overstep > 0);
    store(ends + row, overstep > 0 ? (oncoming ? standoff : bothRows - (row + kLanes)) : open);
  }
  if (laneBits(anyOncoming) == 0 || !cutChainsAtGoals(pairs)) return;
  static_assert(kChainDoublings % 2 == 0, "the last pass must write chainEnds_");
  for (int pass = 0; pass < kChainDoublings; ++pass, std::swap(ends, next)) {
    for (int row = 0; row < count; row += 4)
      forLanes([&](int lane) { next[row + lane] = ends[ends[row + lane]]; });
  }
}

// Rows on opposite sides of one goal are oncoming too, and files behind them would stand out like spokes.
// What tells them from streams is that the next row's way meets both of theirs at one place. Returns whether
// any file is left.
bool Avoider::cutChainsAtGoals(const RowPairs& pairs) {
  const int standoff = walkers_.size();
  const int open = standoff + 1;
  std::int32_t* ends = chainEnds_.data();
  bool anyFile = false;
  for (int row = 0; row < standoff; ++row) {
    const int head = ends[row];
    if (ends[head] != standoff || head == standoff) [[likely]]
      continue;
    const auto stepsToWayOf = [&](int other) {
      const Vec2 way{walkers_[other][0], walkers_[other][1]};
      const auto offset = std::bit_cast<Vec2>(crowd_.centres()[other] - crowd_.centres()[row]);
      return cross(offset, way) / cross(Vec2{walkers_[row][0], walkers_[row][1]}, way);
    };
    const int pair = std::bit_cast<I32x4>(tallies_[head])[0] >> kNoteBits;
    const double first = stepsToWayOf(pairs.a()[pair]);
    if (std::abs(stepsToWayOf(pairs.b()[pair]) - first) < kSamePlace * first)
      ends[row] = open;
    else
      anyFile = true;
  }
  return anyFile;
}

void Avoider::slip() {
  const std::int32_t* ends = chainEnds_.data();
  const int standoff = walkers_.size();
  const F32x4* walkers = walkers_.data();
  const F32x4* tallies = tallies_.data();
  const Gaps* gaps = gaps_.data();
  F32x2* slips = slips_.renew(walkers_.size());
  for (int row = 0, count = walkers_.size(); row < count; row += 4) {
    const auto [stepX, stepY, radius, reach] = fieldsOf(walkers + row);
    const auto [noteBits, overstep, pushX, pushY] = fieldsOf(tallies + row);
    const Vec2x4 step{stepX, stepY};
    const auto notes = std::bit_cast<I32x4>(noteBits);
    Vec2x4 toward{};
    forLanes([&](int lane) {
      const int pair = notes[lane] >> kNoteBits;
      toward.x[lane] = gaps[pair >> 2].towardX[pair & 3];
      toward.y[lane] = gaps[pair >> 2].towardY[pair & 3];
    });
    toward = toward * ((notes & kIsSecondRow) != 0 ? splat(-1.0F) : splat(1.0F));
    const Vec2x4 aside{-toward.y, toward.x};
    const F32x4 along = dot(step, aside);
    const I32x4 inFile = (load<I32x4>(ends + row) == standoff) & ((notes & kIsOncoming) == 0);
    const F32x4 fallIn = greater(-overstep, lesser(overstep, along * -kFileGain));
    const F32x4 goRound = (along < overstep * -kHeadOn ? -overstep : overstep) * kSidestep;
    const Vec2x4 slipped = step + toward * -overstep + aside * (inFile ? fallIn : goRound);
    const Vec2x4 limited = limit(slipped, reach - radius);
    const F32x4 x = overstep > 0 ? limited.x : step.x;
    const F32x4 y = overstep > 0 ? limited.y : step.y;
    store(slips + row, __builtin_shufflevector(x, y, 0, 4, 1, 5));
    store(slips + row + 2, __builtin_shufflevector(x, y, 2, 6, 3, 7));
  }
}

void Avoider::shorten(const RowPairs& pairs) {
  const F32x2* slips = slips_.data();
  const Gaps* gaps = gaps_.data();
  float* shares = shares_.assign(walkers_.size(), 1);
  const auto shortenFour = [&](const std::int32_t* rows, Vec2x4 toward, F32x4 room) {
    const auto twoAt = [&](int lane) {
      return std::bit_cast<F32x4>(
          F64x2{load<double>(slips + rows[lane]), load<double>(slips + rows[lane + 1])});
    };
    const F32x4 approach = dot(unzip(twoAt(0), twoAt(2)), toward);
    // As unsigned numbers, negative floats and NaN sort after every share.
    const auto allowed = std::bit_cast<U32x4>(room / approach);
    forLanes([&](int lane) {
      store(shares + rows[lane], lesser(load<std::uint32_t>(shares + rows[lane]), allowed[lane]));
    });
  };
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  for (const std::int32_t* end = a + pairs.size(); a < end; a += 4, b += 4) {
    const auto [x, y, room] = *gaps++;
    shortenFour(a, {x, y}, room);
    shortenFour(b, {-x, -y}, room);
  }
}

// Turns the push of each row in a pile outward, fastest at the rim.
void Avoider::swellPiles(const RowPairs& pairs) {
  piles_.find(crowd_, pairs);
  for (int row = 0; row < crowd_.count(); ++row) {
    const Piles::Pile* pile = piles_.pileOf(row);
    if (pile == nullptr) continue;
    F32x4& tally = tallies_[row];
    const double longest = walkers_[row][2] * (kLongestPush / kEasing);
    const Vec2 push = limit(Vec2{tally[2], tally[3]}, longest / 2) + pile->swell(crowd_, row, longest);
    tally[2] = static_cast<float>(push.x);
    tally[3] = static_cast<float>(push.y);
  }
}

void Avoider::storeVelocities() {
  const Column vx = vx_;
  const Column vy = vy_;
  const Column inverseMass = crowd_.inverseMass();
  const bool hasFirmRows = crowd_.hasFirmRows();
  const F64x2 perSecond = splat(1 / dt_);
  const F32x4* walkers = walkers_.data();
  const F32x4* tallies = tallies_.data();
  const F32x2* slips = slips_.data();
  const float* shares = shares_.data();
  for (int row = 0, count = walkers_.size(); row < count; row += 4) {
    const auto [stepX, stepY, radius, reach] = fieldsOf(walkers + row);
    const auto [notes, overstep, pushX, pushY] = fieldsOf(tallies + row);
    const Vec2x4 step =
        unzip(load<F32x4>(slips + row), load<F32x4>(slips + row + 2)) * load<F32x4>(shares + row) +
        limit(Vec2x4{pushX, pushY} * splat(kEasing), radius * kLongestPush);
    I32x4 changed = ((step.x != stepX) | (step.y != stepY)) & (radius >= 0);
    if (hasFirmRows) changed &= narrow(inverseMass.pairAt(row) != 0, inverseMass.pairAt(row + 2) != 0);
    const auto storeAxis = [&](const Column& column, F32x4 steps) {
      if (column.type == Column::Type::Float32) {
        float* at = column.floats() + row;
        store(at, changed ? steps * static_cast<float>(perSecond[0]) : load<F32x4>(at));
        return;
      }
      double* at = column.doubles() + row;
      const auto low = std::bit_cast<I64x2>(__builtin_shufflevector(changed, changed, 0, 0, 1, 1));
      const auto high = std::bit_cast<I64x2>(__builtin_shufflevector(changed, changed, 2, 2, 3, 3));
      store(at, low ? widen(F32x2{steps[0], steps[1]}) * perSecond : load<F64x2>(at));
      store(at + 2, high ? widen(F32x2{steps[2], steps[3]}) * perSecond : load<F64x2>(at + 2));
    };
    storeAxis(vx, step.x);
    storeAxis(vy, step.y);
  }
}

void Avoider::yieldToFirmRows(const RowPairs& pairs) {
  const Column inverseMass = crowd_.inverseMass();
  const auto stepOf = [&](int row) { return Vec2{vx_[row], vy_[row]} * dt_; };
  for (int k = 0; k < pairs.size(); ++k) {
    int row = pairs.a()[k];
    int firm = pairs.b()[k];
    if ((inverseMass[row] == 0) == (inverseMass[firm] == 0)) continue;
    if (inverseMass[row] == 0) std::swap(row, firm);
    const auto offset = std::bit_cast<Vec2>(crowd_.centres()[firm] - crowd_.centres()[row]);
    if (length(offset) >= walkers_[row][3] + walkers_[firm][3]) continue;
    const Vec2 step = stepClearOf(stepOf(row), stepOf(firm), offset, walkers_[row][2] + walkers_[firm][2]);
    if (step == stepOf(row)) continue;
    vx_.set(row, step.x / dt_);
    vy_.set(row, step.y / dt_);
  }
}

}  // namespace gamemath
