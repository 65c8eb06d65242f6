#include "movement/overlaps.hpp"

#include "collision/distance.hpp"
#include "movement/buried.hpp"
#include "movement/push_search.hpp"

namespace gamemath {
namespace {

/// In sizes of the mover. A wedge that would throw it further crushes it.
constexpr double kLongestPush = 4;
/// The cosine between the way out of a press and a wall that it pins a mover to.
constexpr double kPinningCosine = -0.7;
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

/// The first static or moving solid that a mover's centre is inside.
std::optional<Touching> hostOf(const Mover& mover, bool isStatic) {
  const Vec2 centre = mover.position() + mover.shape().centre();
  std::optional<Touching> host;
  for (const Touching& touching : mover.touching()) {
    const Obstacle& obstacle = *touching.obstacle;
    if (obstacle.isStatic() == isStatic && !obstacle.surface().oneWay && touching.isInside() &&
        (!host || precedes(obstacle, *host->obstacle)) && contains(obstacle.surface().shape, centre))
      host = touching;
  }
  return host;
}

/// Whether the nearest side of a host faces a static wall, with no room between them for the mover. If so,
/// the mover goes to that wall.
bool pinToWall(Mover& mover, const Touching& host) {
  const int hostId = host.obstacle->surface().id;
  const Gap way = host.gap;
  const Mover::Mark start = mover.mark();
  mover.passThroughMovers(true);
  const auto wall = mover.advanceToHit(way.normal * -way.width) ? mover.blocker(way.normal) : std::nullopt;
  mover.passThroughMovers(false);
  const bool pinned = wall && wall->obstacle().surface().id != hostId &&
                      dot(wall->normal, way.normal) < kPinningCosine &&
                      -wall->touching->gap.width < mover.shape().thickness;
  if (!pinned) mover.returnTo(start);
  return pinned;
}

double longestPush(const Mover& mover, double depth) {
  return 2 * depth + kLongestPush * mover.shape().size() + kFloorReach * mover.slop();
}

/// Makes the shortest push that leaves no more than `allowed`, and returns whether there is one.
bool push(Mover& mover, const PushRules& rules, Depths allowed, double longest = kInfinity) {
  const Depths depths = depthsOf(mover, rules);
  const double depth = greater(depths.firm, depths.yielding);
  mover.surroundings().setRange(depth);
  const auto move = PushSearch(mover, rules).find(allowed, lesser(longest, longestPush(mover, depth)));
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
  mover.jumpTo(mover.position() + best);
}

bool isCrushed(const Mover& mover) { return std::ranges::any_of(mover.touching(), isDeep); }

bool isInPile(const Mover& mover) { return std::ranges::count_if(mover.touching(), isDeep) >= kLeastPile; }

bool pushOrCrush(Mover& mover, const PushRules& rules) {
  const bool inPile = rules.throughMovers && isInPile(mover);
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

// A mover whose centre is inside a solid was put there, and must get out, unless the solid has closed on it.
// Then it is crushed against the wall behind it, as it was while its centre was still clear.
bool leaveOverlaps(Mover& mover, bool wasHere) {
  if (std::ranges::none_of(mover.touching(), isSunk)) return false;
  if (const auto host = hostOf(mover, true)) {
    const int id = host->obstacle->surface().id;
    const bool hasMoved = mover.surroundings().world().at(id).ground != Ground::Unknown;
    if (wasHere && hasMoved && pinToWall(mover, *host)) return true;
    unbury(mover, id);
    if (std::ranges::none_of(mover.touching(), isSunk)) return false;
  }
  PushRules rules{.throughMovers = hostOf(mover, false).has_value()};
  if (wasHere && rules.throughMovers && !isInPile(mover)) {
    if (push(mover, rules, {}, mover.shape().size() + kFloorReach * mover.slop())) return false;
    if (const auto host = hostOf(mover, false)) {
      // Unless it is buried whole, it leaves what has closed on it, but does not jump through its neighbours.
      if (depthsOf(mover, rules).yielding <= mover.shape().size())
        rules = {.hostId = host->obstacle->surface().id};
      if (pinToWall(mover, *host)) return true;
    }
  }
  return pushOrCrush(mover, rules);
}

bool leaveOverlapsBeside(Mover& mover, int platformId) {
  return std::ranges::any_of(mover.touching(), isSunk) && pushOrCrush(mover, {.yieldingId = platformId});
}

}  // namespace gamemath
