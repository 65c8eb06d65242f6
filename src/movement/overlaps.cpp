#include "movement/overlaps.hpp"

#include "collision/distance.hpp"
#include "movement/buried.hpp"
#include "movement/push_search.hpp"

namespace gamemath {
namespace {

/// In sizes of the mover. A wedge that would throw it further crushes it.
constexpr double kLongestPush = 4;
/// In lengths of the shortest way out of rock.
constexpr double kLongestDetour = 16;
/// A crushed mover stays where it is unless it can lose this share of its overlap.
constexpr double kLeastRelief = 1e-3;
/// A mover that is inside this many others is in a pile, where no short push will do.
constexpr int kLeastPile = 6;

bool isSunk(const Touching& touching) {
  return touching.stops == Touching::Stops::All &&
         touching.gap.width < -kSettledDepth * touching.obstacle->slop();
}

/// Whether a mover is in a solid by more than its skin.
bool isDeep(const Touching& touching) {
  const Obstacle& obstacle = *touching.obstacle;
  return !obstacle.surface().oneWay && touching.gap.width < -kInsideDepth * obstacle.slop() - obstacle.skin();
}

Depths depthsOf(const Mover& mover, const PushRules& rules) {
  Depths depths;
  for (const Touching& touching : mover.touching()) {
    double& depth = rules.isFirm(*touching.obstacle) ? depths.firm : depths.yielding;
    if (isSunk(touching)) depth = greater(depth, -touching.gap.width);
  }
  return depths;
}

/// The rules for a mover, by what its centre is inside.
PushRules rulesFor(const Mover& mover) {
  const Vec2 centre = mover.position() + mover.shape().centre();
  PushRules rules;
  for (const Touching& touching : mover.touching()) {
    const Surface& surface = touching.obstacle->surface();
    const bool isStatic = touching.obstacle->isStatic();
    const bool changesRules =
        isStatic ? rules.hostId == 0 || surface.id < rules.hostId : !rules.throughMovers;
    if (!changesRules || surface.oneWay || !touching.isInside() || !contains(surface.shape, centre)) continue;
    if (isStatic)
      rules.hostId = surface.id;
    else
      rules.throughMovers = true;
  }
  return rules;
}

double longestPush(const Mover& mover, double depth) {
  return 2 * depth + kLongestPush * mover.shape().size() + kFloorReach * mover.slop();
}

/// Makes the shortest push that leaves no more than `allowed`, and returns whether there is one.
bool push(Mover& mover, const PushRules& rules, Depths allowed) {
  const Depths depths = depthsOf(mover, rules);
  const double depth = greater(depths.firm, depths.yielding);
  mover.surroundings().setRange(depth);
  const auto move = PushSearch(mover, rules).find(allowed, longestPush(mover, depth));
  mover.jumpTo(mover.position() + move.value_or(Vec2{}));
  return move.has_value();
}

/// Goes to where the deepest overlap of one rank is least, which it finds by bisection.
void relieve(Mover& mover, const PushRules& rules, Depths allowed, double Depths::* rank) {
  const double depth = depthsOf(mover, rules).*rank;
  if (depth <= kGrazingDepth * mover.slop()) return;
  PushSearch search(mover, rules);
  Vec2 best;
  double tooLittle = 0;
  double enough = depth;
  allowed.*rank = depth * (1 - kLeastRelief);
  do {
    const auto move = search.find(allowed, 2 * depth);
    if (!move && enough == depth) break;
    (move ? enough : tooLittle) = allowed.*rank;
    best = move.value_or(best);
    allowed.*rank = (tooLittle + enough) / 2;
  } while (enough - tooLittle > kSettledDepth * mover.slop() && !search.isSpent());
  // Sharing out a deep overlap would sink the centre into a floor that it is clear of.
  const bool sinks = rank == &Depths::firm && enough > mover.shape().thickness;
  mover.jumpTo(mover.position() + (sinks ? Vec2{} : best));
}

// The shortest way out may lead through a second body, as from under a press through a floor or a wall. A way
// that crosses only the body which holds the centre is better. But in rock that is built of many bodies there
// may be none, or only one along the whole of a layer.
void unbury(Mover& mover, PushRules rules) {
  World& world = mover.surroundings().world();
  const Filter& filter = mover.surroundings().filter();
  const Vec2 start = mover.position();
  Vec2 move = wayOutOfStatics(world, filter, mover.shape().at(start), depthsOf(mover, rules).firm);
  rules.throughMovers = true;
  PushSearch search(mover, rules);
  if (!search.keepsCentreClear(move)) {
    const bool inRock = !reentersStatics(world, filter, start + mover.shape().centre(), move);
    move = search.find({0, kInfinity}, inRock ? kLongestDetour * length(move) : kInfinity).value_or(move);
  }
  mover.jumpTo(start + move);
}

bool isCrushed(const Mover& mover) { return std::ranges::any_of(mover.touching(), isDeep); }

bool leaveOverlaps(Mover& mover, const PushRules& rules) {
  const bool inPile = rules.throughMovers && std::ranges::count_if(mover.touching(), isDeep) >= kLeastPile;
  if (!inPile && push(mover, rules, {})) return false;

  const Depths depths = depthsOf(mover, rules);
  if (depths.firm > 0 && (depths.yielding == 0 || !push(mover, rules, {0, kInfinity})))
    relieve(mover, rules, {0, kInfinity}, &Depths::firm);
  if (rules.throughMovers) {
    const Mover::Mark start = mover.mark();
    const int ownId = mover.surroundings().filter().ignore;
    if (scatter(mover, ownId) || inPile) return isCrushed(mover);
    mover.returnTo(start);
  }
  relieve(mover, rules, {depthsOf(mover, rules).firm, 0}, &Depths::yielding);
  return isCrushed(mover);
}

}  // namespace

bool leaveOverlaps(Mover& mover) {
  if (std::ranges::none_of(mover.touching(), isSunk)) return false;
  PushRules rules = rulesFor(mover);
  if (rules.hostId != 0) {
    unbury(mover, rules);
    if (std::ranges::none_of(mover.touching(), isSunk)) return false;
    rules = {.throughMovers = rulesFor(mover).throughMovers};
  }
  return leaveOverlaps(mover, rules);
}

bool leaveOverlapsBeside(Mover& mover, int platformId) {
  return std::ranges::any_of(mover.touching(), isSunk) && leaveOverlaps(mover, {.yieldingId = platformId});
}

}  // namespace gamemath
