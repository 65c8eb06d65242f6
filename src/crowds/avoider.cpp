// A row's step is its velocity times dt. Two rows are in reach when their steps together could close the gap
// between them. Then each has half of that gap as its room, whatever the other does, so they cannot be
// pressed together even if a wall stops one of them. Each neighbour thus rules out a half-plane of steps:
//
//     step . :                  1. The blocker is the neighbour whose line the step would cross farthest.
//         /  :    .---.            The row slides along that line, and turns aside for what it lost there.
//   (row)+   :   (  b  )        2. It clips this sidestep until that crosses no line at all.
//            :    '---'         3. The more of it is lost, the more the row takes its straight step instead,
//       half the gap               clipped likewise. Both are within every line, and so is their blend.
//
// In a packed crowd nothing is left of either, which is why the crowd comes to rest. But rows that meet or
// cross would lock like that. So a pair has a conflict, from 0 if its rows go the same way to 1 if their ways
// differ or one stands, which does three things:
//
// - It moves their lines into each other for steps 2 and 3, but not for step 1. Two rows with space to go
//   round therefore do, and only those with none squeeze.
// - It turns both rows to their right, in a sidestep that is nearly head-on and in the push of an overlap.
//   That sorts streams into files, and turns a knot into a roundabout.
// - It lets each shove the other, by taking some of its room. A heavier row does that in a queue too.
//
// Overlaps add a push, which is capped, and last of all a row gets out of the way of firm rows. All is in
// terms of steps and radii, whatever the units and the frame rate. The work is in floats, four pairs or rows
// at a time, on offsets that were taken in doubles.

#include "crowds/avoider.hpp"

#include "support/assert.hpp"

namespace gamemath {
namespace {

// Depths are in radii of the smaller row.

/// How far any rows may sink into each other. Rigid circles would jam in a door. Along x it is half as far:
/// without that flaw, a perfect ring of rows takes seconds to buckle.
constexpr float kSlop = 0.055F;
/// The depth at which rows stop squeezing and shoving.
constexpr float kSqueezeDepth = 0.56F;
/// The least room. It keeps rounding from stopping a row that slides along a line.
constexpr float kLeastRoom = 0x1p-11F;

/// The cosines between two steps at which conflict starts, and at which it is full. If it started later, a
/// ring of rows that all walk inward would stand as an arch.
constexpr float kQueueCosine = 0.95F;
constexpr float kConflictCosine = 0.5F;
/// A row with less than this share of another's speed starts to count as standing.
constexpr float kStandingShare = 0.1F;
/// The share of its overstep by which a row shoves an equal in conflict.
constexpr float kShove = 0.38F;

// Where there are two numbers, the first holds in a queue and the second in full conflict.

/// A blocked row turns this many times its overstep aside, so that it goes round at nearly its full speed.
/// From about 2 on in conflict, it can dither for ever before a row that holds its spot.
constexpr std::array kSidestep{3.4F, 1.6F};
/// It passes on its right unless it drifts left by this many times its overstep.
constexpr std::array kRightBias{0.0625F, 1.3F};
/// How much the blocker's step counts in that drift, so that the two agree on a side.
constexpr std::array kReciprocity{0.0F, 0.9F};

/// The share of an overlap that one call removes, for each radius of the longer step. Were it fixed, rows
/// with short steps could not squeeze past.
constexpr float kStiffness = 2;
constexpr std::array kLeastEasing{0.3F, 1.0F / 64};
/// It is this for rows that stand. From 2/3 on, a packed crowd would shake itself apart.
constexpr float kMostEasing = 0.4F;
/// Depth beyond kSqueezeDepth counts this many times more.
constexpr float kHardening = 1.5F;
/// Rows that press into each other are pushed this many times as far to their right as apart.
constexpr float kSwirl = 1.35F;
/// Any others swirl this much, or rows that a wall has lined up would never leave that line.
constexpr float kLeastSwirl = 1.0F / 32;
/// A heavy row also pushes a light one out of its path, by up to this many times as far as apart.
constexpr float kPlough = 2;
/// The longest push, in radii: a quarter, less enough that rounding cannot take it past that.
constexpr float kLongestPush = 0.2499F;

/// A crowd is searched for piles when it has more deep overlaps than this for each row.
constexpr float kPiledOverlaps = 2;
/// The longest step, in radii, of a row that has too many others in reach to test them all.
constexpr double kLongestSampledStep = 2;
/// Slowing some rows can bring others to notice, but seldom more often than this.
constexpr int kSlowingRounds = 4;
/// A divisor below this counts as zero.
constexpr float kTiny = 1e-30F;

/// NaN gives 0.
F32x4 positivePart(F32x4 value) { return greater(F32x4{}, value); }
F32x4 saturate(F32x4 value) { return lesser(positivePart(value), splat(1.0F)); }
F32x4 byConflict(std::array<float, 2> ends, F32x4 conflict) {
  return ends[0] + (ends[1] - ends[0]) * conflict;
}

/// Keeps the worse blocker and adds the pushes. With the overstep in its high half, the first two fields
/// compare as one double.
void addTo(F32x4& total, F32x4 more) {
  const auto worse = std::bit_cast<F32x4>(greater(std::bit_cast<F64x2>(total), std::bit_cast<F64x2>(more)));
  total = __builtin_shufflevector(worse, total + more, 0, 1, 6, 7);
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
  const bool weighted = inverseMass.type != Column::Type::Uniform;
  if (std::abs(dt) < kTiny || (!weighted && crowd_.hasFirmRows())) return;
  vx_ = vx;
  vy_ = vy;
  dt_ = dt;
  loadSteps();
  RowPairs& pairs = nearPairs_.find(crowd_);
  if (pairs.size() == 0) return;
  crowd_.reorder(walkers_, candidates_);
  for (int round = 0; round < kSlowingRounds && slowSampledRows(); ++round) nearPairs_.find(crowd_);
  if (pairs.size() == 0) return;
  weights_.clear();
  if (weighted) loadWeights();

  // The last four are filled up with a row paired with itself, which counts for nothing.
  store(pairs.a() + pairs.size(), I32x4{});
  store(pairs.b() + pairs.size(), I32x4{});
  const int deepPairs = measurePairs(pairs);
  sidestep();
  clip(pairs);
  if (!nearPairs_.sampled().empty() || deepPairs > kPiledOverlaps * crowd_.count()) swellPiles(pairs);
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
    F32x4 stride = squareRoot(dot(step, step));
    if (laneBits(stride <= Crowd::kLongest) != kAllLaneBits) [[unlikely]] {
      for (int lane = 0; lane < 4; ++lane) {
        if (stride[lane] <= Crowd::kLongest) continue;
        const Vec2 velocity{vx[row + lane], vy[row + lane]};
        const bool usable = std::isfinite(velocity.x) && std::isfinite(velocity.y);
        const Vec2 cut = usable ? limit(velocity, Crowd::kLongest / std::abs(dt_)) * dt_ : Vec2{};
        step.x[lane] = static_cast<float>(cut.x);
        step.y[lane] = static_cast<float>(cut.y);
        if (!usable) radius[lane] = Crowd::kAbsent;
      }
      stride = squareRoot(dot(step, step));
    }
    store(reaches + row, radius + where(radius >= 0, stride));
    store(walkers + row, transposed(step.x, step.y, radius, stride));
  }
}

// A sample may miss the very neighbour that a row would run into. Shorter steps bring fewer into reach.
bool Avoider::slowSampledRows() {
  bool slowed = false;
  for (const std::int32_t row : nearPairs_.sampled()) {
    F32x4& walker = walkers_[row];
    const float radius = walker[2];
    const auto stride = static_cast<float>(radius * kLongestSampledStep);
    if (walker[3] <= stride || radius == 0 || crowd_.inverseMassOf(row) == 0) continue;
    const Vec2 step = withLength({walker[0], walker[1]}, stride);
    walker = F32x4{static_cast<float>(step.x), static_cast<float>(step.y), radius, stride};
    crowd_.reaches()[row] = radius + stride;
    setStep(row, step);
    slowed = true;
  }
  return slowed;
}

void Avoider::loadWeights() {
  float* weights = weights_.renew(walkers_.size());
  for (int row = 0; row < weights_.size(); ++row)
    weights[row] = static_cast<float>(lesser<double>(crowd_.inverseMassOf(row), Crowd::kLongest));
}

// Returns how many of the pairs overlap deeply.
int Avoider::measurePairs(const RowPairs& pairs) {
  const F64x2* centres = crowd_.centres();
  const F32x4* walkers = walkers_.data();
  const float* weights = weights_.empty() ? nullptr : weights_.data();
  F32x4* totals = totals_.assign(walkers_.size(), F32x4{});
  Constraints* constraints = constraints_.renew(roundUpToLanes(pairs.size()) / 4);

  const auto [one, half, tiny, slop, leastRoom, squeezeDepth, deep] =
      heldLanes(1, 0.5F, kTiny, kSlop, kLeastRoom, kSqueezeDepth, 2 * Piles::kDeepShare);
  const auto [standing, queueCosine, stiffness, mostEasing, hardening, leastSwirl] =
      heldLanes(kStandingShare, kQueueCosine, kStiffness, kMostEasing, kHardening, kLeastSwirl);
  I32x4 deepPairs{};
  // Where each pair's constraint starts, in floats. The second row notes it with the bits inverted.
  I32x4 places = kLanes;
  const I32x4 floatsPerEntry = held(splat(static_cast<int>(sizeof(Constraints) / sizeof(float))));
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  for (const std::int32_t* end = a + pairs.size(); a < end; a += 4, b += 4) {
    const auto offsetOf = [&](int lane) { return centres[b[lane]] - centres[a[lane]]; };
    const Vec2x4 offset = unzip(narrow(offsetOf(0), offsetOf(1)), narrow(offsetOf(2), offsetOf(3)));
    const auto [stepXA, stepYA, radiusA, strideA] = fieldsOf(walkers, a);
    const auto [stepXB, stepYB, radiusB, strideB] = fieldsOf(walkers, b);
    const Vec2x4 stepA{stepXA, stepYA};
    const Vec2x4 stepB{stepXB, stepYB};
    const F32x4 distance = squareRoot(dot(offset, offset));
    const F32x4 gap = distance - (radiusA + radiusB);
    const I32x4 inReach = gap < strideA + strideB;
    Vec2x4 normal = offset * (one / distance);
    for (unsigned bits = laneBits(distance == 0); bits != 0; bits &= bits - 1) [[unlikely]] {
      const int lane = std::countr_zero(bits);
      const Vec2 way = a[lane] == b[lane] ? Vec2{} : crowd_.directionBetween(a[lane], b[lane]);
      normal.x = kLanes == lane ? splat(static_cast<float>(way.x)) : normal.x;
      normal.y = kLanes == lane ? splat(static_cast<float>(way.y)) : normal.y;
    }
    const I32x4 acts = inReach & (radiusA + radiusB > 0);
    normal = {where(acts, normal.x), where(acts, normal.y)};

    const F32x4 smaller = lesser(radiusA, radiusB);
    deepPairs -= distance < smaller * deep;
    const F32x4 room =
        greater(smaller * leastRoom, (gap + smaller * slop * (one - half * normal.x * normal.x)) * half);
    F32x4 overstepA = dot(stepA, normal) - room;
    F32x4 overstepB = -dot(stepB, normal) - room;
    Constraints& constraint = *constraints++;
    constraint.normal = normal;
    // The larger row takes less of the push, because it has more neighbours to push it.
    F32x4 shareA = radiusB;
    F32x4 shareB = radiusA;
    F32x4 total = shareA + shareB;
    const F32x4 overlap = lesser(F32x4{}, gap);
    const F32x4 deepest = smaller * squeezeDepth;
    F32x4 swirl = leastSwirl;

    const F32x4 longer = greater(strideA, strideB);
    const F32x4 lengths = longer * greater(lesser(strideA, strideB), longer * standing);
    const F32x4 divergence = lengths * queueCosine - dot(stepA, stepB);
    F32x4 conflict = saturate(divergence / (lengths * (kQueueCosine - kConflictCosine)));
    // How far each row outweighs the other, from 0 to 1.
    F32x4 leadA{};
    F32x4 leadB{};
    if (weights != nullptr) {
      const F32x4 weightA = gather(weights, a);
      const F32x4 weightB = gather(weights, b);
      conflict = where(lesser(weightA, weightB) > 0, conflict);
      shareA *= weightA;
      shareB *= weightB;
      total = shareA + shareB;
      // Squared, so that a crowd of near equals rests. It is less in conflict, or a light row could not
      // pass between heavy ones that hold their spots.
      const F32x4 contrast = (weightB - weightA) / (weightA + weightB + tiny);
      const F32x4 lead = positivePart(contrast * contrast * (one + conflict) - conflict);
      leadA = where(contrast > 0, lead);
      leadB = lead - leadA;
      const F32x4 bearing = dot(stepA * leadA - stepB * leadB, perp(normal)) / (longer + tiny);
      swirl += lesser(lead, greater(-lead, 4 * bearing)) * (one - conflict) * kPlough;
    }
    // For the same reason, neither takes more than half of the push in conflict.
    const F32x4 surplus = (shareA - shareB) * half * conflict;
    shareA -= positivePart(surplus);
    shareB -= positivePart(-surplus);

    swirl += where(lesser(overstepA, overstepB) > -room, conflict * kSwirl);
    const F32x4 leastEasing = byConflict(kLeastEasing, conflict);

    // Neither may be more than the depth that is left, as the shoved row may have nowhere to go.
    const F32x4 depthLeft = positivePart(overlap + deepest);
    const F32x4 squeeze = lesser(longer, depthLeft * half);
    const F32x4 even = conflict * (one - leadA - leadB) * kShove;
    const F32x4 force = positivePart(overstepA) * (leadA + even) - positivePart(overstepB) * (leadB + even);
    const F32x4 shove = depthLeft * lesser(one, greater(-one, force / deepest));
    overstepA -= shove;
    overstepB += shove;
    constraint.room = {greater(smaller * leastRoom, room + shove + squeeze * greater(conflict, leadA)),
                       greater(smaller * leastRoom, room - shove + squeeze * greater(conflict, leadB))};
    constraint.conflict = conflict;
    constraint.drift = dot(stepA - stepB, perp(normal));

    const F32x4 easing =
        lesser(mostEasing, greater(leastEasing, longer * stiffness / smaller) + where(longer == 0, one));
    // Only a diameter of depth hardens and swirls, or the rows under a giant would toss it about.
    const F32x4 shallow = greater(overlap, -(smaller + smaller));
    const F32x4 apart = overlap + lesser(F32x4{}, shallow + deepest) * hardening;
    const Vec2x4 push =
        (normal * apart - perp(normal) * (shallow * swirl)) * where(total > tiny, easing / total);
    const auto forA = transposed(std::bit_cast<F32x4>(places), overstepA, push.x * shareA, push.y * shareA);
    forLanes([&](int lane) { addTo(totals[a[lane]], forA[lane]); });
    const auto forB =
        transposed(std::bit_cast<F32x4>(~places), overstepB, push.x * -shareB, push.y * -shareB);
    forLanes([&](int lane) { addTo(totals[b[lane]], forB[lane]); });
    places += floatsPerEntry;
  }
  return __builtin_reduce_add(deepPairs);
}

void Avoider::sidestep() {
  const F32x4* walkers = walkers_.data();
  const F32x4* totals = totals_.data();
  const Constraints& first = constraints_[0];
  F32x4* candidates = candidates_.renew(walkers_.size());
  for (int row = 0, count = walkers_.size(); row < count; row += 4) {
    const auto [stepX, stepY, radius, stride] = fieldsOf(walkers + row);
    const auto [noted, overstep, pushX, pushY] = fieldsOf(totals + row);
    const I32x4 isSecond = std::bit_cast<I32x4>(noted) >> 31;
    const auto places = std::bit_cast<std::array<std::int32_t, 4>>(std::bit_cast<I32x4>(noted) ^ isSecond);
    const auto blockers = [&](const F32x4& field) {
      return gather(reinterpret_cast<const float*>(&field), places.data());
    };
    const Vec2x4 normal = Vec2x4{blockers(first.normal.x), blockers(first.normal.y)} *
                          __builtin_convertvector(isSecond | 1, F32x4);
    const F32x4 conflict = blockers(first.conflict);

    const Vec2x4 step{stepX, stepY};
    const F32x4 ownDrift = dot(step, perp(normal));
    const F32x4 drift = ownDrift + (blockers(first.drift) - ownDrift) * byConflict(kReciprocity, conflict);
    const F32x4 aside = drift < -overstep * byConflict(kRightBias, conflict) ? -overstep : overstep;
    // A row that is shoved has less than no room, and backs away by that much on top of its step.
    const F32x4 retreat = positivePart(overstep - dot(step, normal));
    const Vec2x4 slid =
        step - normal * (overstep - retreat) + perp(normal) * (aside * byConflict(kSidestep, conflict));
    const Vec2x4 turned = limit(slid, greater(stride, retreat)) - normal * retreat;
    const I32x4 blocked = overstep > 0;
    store(candidates + row, transposed(blocked ? turned.x : stepX, blocked ? turned.y : stepY, stepX, stepY));
  }
}

void Avoider::clip(const RowPairs& pairs) {
  const F32x4* candidates = candidates_.data();
  const Constraints* constraint = constraints_.data();
  F32x2* excesses = excesses_.assign(walkers_.size(), F32x2{1, 1});
  const auto clipFour = [&](const std::int32_t* rows, F32x4 perRoom) __attribute__((always_inline)) {
    const auto [asideX, asideY, straightX, straightY] = fieldsOf(candidates, rows);
    const F32x4 aside = dot({asideX, asideY}, constraint->normal) * perRoom;
    const F32x4 straight = dot({straightX, straightY}, constraint->normal) * perRoom;
    const std::array both{__builtin_shufflevector(aside, straight, 0, 4, 1, 5),
                          __builtin_shufflevector(aside, straight, 2, 6, 3, 7)};
    forLanes([&](int lane) {
      // As one double, the two floats load and store in one instruction.
      const auto before = std::bit_cast<F32x4>(splat(load<double>(excesses + rows[lane])));
      store(excesses + rows[lane], std::bit_cast<F64x2>(greater(before, both[lane / 2]))[lane % 2]);
    });
  };
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  const auto [one, minusOne] = heldLanes(1, -1);
  for (const std::int32_t* end = a + pairs.size(); a < end; a += 4, b += 4, ++constraint) {
    clipFour(a, one / constraint->room[0]);
    clipFour(b, minusOne / constraint->room[1]);
  }
}

// Turns the push of each row in a pile outward, fastest at the rim.
void Avoider::swellPiles(const RowPairs& pairs) {
  piles_.find(crowd_, pairs);
  for (int row = 0; row < crowd_.count(); ++row) {
    const Piles::Pile* pile = piles_.pileOf(row);
    if (pile == nullptr) continue;
    F32x4& total = totals_[row];
    const double longest = walkers_[row][2] * kLongestPush;
    const Vec2 push = limit(Vec2{total[2], total[3]}, longest / 2) +
                      pile->swell(crowd_, row, longest / kMostEasing) * kMostEasing;
    total[2] = static_cast<float>(push.x);
    total[3] = static_cast<float>(push.y);
  }
}

// The rows that changed are packed into short lists first, which costs less than a branch for each row.
void Avoider::storeVelocities() {
  constexpr int kBatch = 256;
  // Copies, which the stores below cannot change.
  const Column vx = vx_;
  const Column vy = vy_;
  const double perSecond = 1 / dt_;
  const std::int32_t* sources = crowd_.sources();
  const F32x4* walkers = walkers_.data();
  const F32x4* totals = totals_.data();
  const F32x4* candidates = candidates_.data();
  const F32x2* excesses = excesses_.data();
  const float* weights = weights_.empty() ? nullptr : weights_.data();
  std::array<std::array<std::int32_t, kBatch + 4>, 3> lists;
  for (int row = 0, count = crowd_.count(); row < count;) {
    int listed = 0;
    for (; row < count && listed < kBatch; row += 4) {
      const auto [asideX, asideY, stepX, stepY] = fieldsOf(candidates + row);
      const auto [noted, overstep, pushX, pushY] = fieldsOf(totals + row);
      const F32x4 radius = fieldsOf(walkers + row)[2];
      const auto [aside, straight] =
          unzip(1 / load<F32x4>(excesses + row), 1 / load<F32x4>(excesses + row + 2));
      const Vec2x4 step = Vec2x4{asideX, asideY} * (aside * aside) +
                          Vec2x4{stepX, stepY} * (straight * (1 - aside)) +
                          limit({pushX, pushY}, radius * kLongestPush);
      I32x4 changed = ((step.x != stepX) | (step.y != stepY)) & (row + kLanes < count);
      if (weights != nullptr) changed &= load<F32x4>(weights + row) != 0;
      storePacked(&lists[0][listed], std::bit_cast<I32x4>(step.x), laneBits(changed));
      storePacked(&lists[1][listed], std::bit_cast<I32x4>(step.y), laneBits(changed));
      listed += storePacked(&lists[2][listed], load<I32x4>(sources + row), laneBits(changed));
    }
    for (int k = 0; k < listed; ++k) {
      vx.set(lists[2][k], load<float>(&lists[0][k]) * perSecond);
      vy.set(lists[2][k], load<float>(&lists[1][k]) * perSecond);
    }
  }
}

void Avoider::yieldToFirmRows(const RowPairs& pairs) {
  const auto stepOf = [&](int row) {
    const int source = crowd_.sources()[row];
    return Vec2{vx_[source], vy_[source]} * dt_;
  };
  for (int k = 0; k < pairs.size(); ++k) {
    int row = pairs.a()[k];
    int firm = pairs.b()[k];
    if ((weights_[row] == 0) == (weights_[firm] == 0)) continue;
    if (weights_[row] == 0) std::swap(row, firm);
    const auto offset = std::bit_cast<Vec2>(crowd_.centres()[firm] - crowd_.centres()[row]);
    const F32x4 both = walkers_[row] + walkers_[firm];
    if (length(offset) >= both[2] + both[3]) continue;
    const Vec2 step = stepOf(row);
    if (const Vec2 clear = stepClearOf(step, stepOf(firm), offset, both[2]); clear != step)
      setStep(row, clear);
  }
}

void Avoider::setStep(int row, Vec2 step) const {
  vx_.set(crowd_.sources()[row], step.x / dt_);
  vy_.set(crowd_.sources()[row], step.y / dt_);
}

}  // namespace gamemath
