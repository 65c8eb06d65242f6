// A position is clear of a convex obstacle if it is beyond any one of its sides or tangents. So the search
// tries the shortest push that is beyond the sides chosen so far, and branches on the sides of an obstacle
// that it is still in, the shortest first, until none can beat the best.
//
// It takes only sides that have the mover's centre beyond the surface already. A push along those cannot
// carry the centre through it, and a mover under a press is crushed, not flung out at the far end.

#include "movement/push_search.hpp"

#include "collision/cast.hpp"
#include "collision/distance.hpp"

namespace gamemath {
namespace {

constexpr int kMostRefinements = 8;
/// The cosine and sine of 30 degrees. Between two round things, the nearest tangents may face each other.
constexpr Vec2 kTangentTilt{std::numbers::sqrt3 / 2, 0.5};

}  // namespace

PushSearch::PushSearch(Mover& mover, const PushRules& rules)
    : mover_(mover), rules_(rules), start_(mover.position()), centre_(mover.shape().centre()) {}

double PushSearch::allowedFor(const Obstacle& obstacle) const {
  const bool oneWay = obstacle.surface().oneWay;
  if (!oneWay && !rules_.isFirm(obstacle)) return allowed_.yielding;
  const Gap gap = obstacle.gapAt(start_);
  if (!oneWay) return clamp(-gap.width, 0, allowed_.firm);
  // A one-way floor holds a mover that starts above it.
  return gap.width >= -kInsideDepth * obstacle.slop() && mover_.footing().isFloor(gap.normal) ? 0 : kInfinity;
}

bool PushSearch::keepsCentreClear(Vec2 push) const {
  if (largestPart(push) <= kFloorReach * mover_.slop()) return true;
  const Vec2 from = start_ + centre_;
  Filter solids = mover_.surroundings().filter();
  solids.oneWay = false;
  Search search(mover_.surroundings().world(), solids, Shape::circle(from, 0), push);
  while (const Body* body = search.nextBody()) {
    if (rules_.mayCross(body->id, body->traits.isStatic)) continue;
    // To get out of a static solid, the centre may go into a moving one, though not out at its other side.
    const bool mayEnter = !body->traits.isStatic && allowed_.yielding == kInfinity;
    while (const Surface* surface = search.nextSurface()) {
      if (mayEnter && contains(surface->shape, from + push)) continue;
      // A thin mover's centre may lie on a surface, at the start or at the end.
      const auto hit = raycast(from, from + push, surface->shape);
      if (hit && hit->t < 1 && (hit->t > 0 || mover_.shape().thickness > kSkin * mover_.slop())) return false;
    }
  }
  return true;
}

const Obstacle* PushSearch::worstAt(Vec2 push) {
  const Vec2 position = start_ + push;
  const Obstacle* worst = nullptr;
  double most = 0;
  for (const auto& [obstacle, touching] : mover_.surroundings().around(position)) {
    if (!obstacle.mayTouch(position)) continue;
    const double depth = -obstacle.gapAt(position).width;
    if (depth <= kSettledDepth * obstacle.slop()) continue;
    const double excess = depth - allowedFor(obstacle);
    if (excess <= kSettledDepth * obstacle.slop()) continue;
    if (excess > most || (excess == most && precedes(obstacle, *worst))) {
      most = excess;
      worst = &obstacle;
    }
  }
  return worst;
}

PushSearch::Ways PushSearch::waysOutOf(const Obstacle& obstacle, Vec2 push, int depth) {
  const double allowed = allowedFor(obstacle);
  const bool mayCross = rules_.mayCross(obstacle.surface().id, obstacle.isStatic());
  const double slack = kCornerReach * obstacle.slop() + obstacle.skin();
  Ways ways;
  const auto add = [&](Vec2 normal, double reach, bool trusted) {
    const MoveLimit limit{normal, reach - allowed};
    const auto moved = shortestMove(std::span(limits_).first(depth), limit, kGrazingCreep * obstacle.slop());
    if (!moved || lengthSq(*moved) >= lesser(bestSq_, ways.back().lengthSq)) return;
    if (!trusted && reach > mover_.shape().reachFrom(centre_, -normal) + slack) return;
    if (std::ranges::any_of(ways, [&](const Way& way) { return way.limit.normal == normal; })) return;
    Way way{limit, *moved, lengthSq(*moved)};
    for (Way& kept : ways) {
      // Of two equal ways, the higher.
      if (way.lengthSq < kept.lengthSq ||
          (way.lengthSq == kept.lengthSq && dot(way.push - kept.push, mover_.footing().up) > 0))
        std::swap(way, kept);
    }
  };
  const auto addTangent = [&](Vec2 normal, bool trusted) {
    add(normal, obstacle.reachFrom(start_, normal), trusted);
  };
  addTangent(obstacle.gapAt(start_).normal, true);
  if (obstacle.surface().oneWay) return ways;
  if (obstacle.radius() > 0) {
    restsOnTangents_ = restsOnTangents_ || depth > 0;
    if (hint_) addTangent(obstacle.gapAt(start_ + *hint_).normal, mayCross);
    const Gap gap = obstacle.gapAt(start_ + push);
    if (depth > 0) addTangent(gap.normal, mayCross);
    // Only an arc squeezes a mover out. Between flat sides it is crushed, however round its ends.
    const Vec2 aside = perp(gap.normal) * slack;
    const auto isArcAt = [&](Vec2 move) { return obstacle.gapAt(start_ + move).place == Gap::Place::Arc; };
    if (isArcAt(push + aside) || isArcAt(push - aside)) {
      addTangent(rotate(gap.normal, kTangentTilt), mayCross);
      addTangent(unrotate(gap.normal, kTangentTilt), mayCross);
    }
  }
  for (const Obstacle::Edge& edge : obstacle.edges())
    add(edge.normal, obstacle.radius() - edge.heightOf(start_), mayCross);
  return ways;
}

void PushSearch::search(Vec2 push, int depth) {
  ++stepsTaken_;
  const Obstacle* worst = worstAt(push);
  if (worst == nullptr) {
    if (!keepsCentreClear(push)) return;
    best_ = push;
    bestSq_ = lengthSq(push);
    return;
  }
  if (depth == kMostLimits) return;
  for (const Way& way : waysOutOf(*worst, push, depth)) {
    if (way.lengthSq >= bestSq_ || stepsTaken_ >= lastStep_) return;
    limits_[depth] = way.limit;
    search(way.push, depth + 1);
  }
}

std::optional<Vec2> PushSearch::find(Depths allowed, double longest) {
  allowed_ = allowed;
  best_ = hint_ = std::nullopt;
  bestSq_ = longest * longest;
  lastStep_ = stepsTaken_ + kMostStepsInOne;
  // A tangent lies outside its arc, so it is taken again at each better answer.
  for (int round = 0; round < kMostRefinements; ++round) {
    restsOnTangents_ = false;
    search({}, 0);
    if (!best_ || !restsOnTangents_ || (hint_ && distance(*best_, *hint_) <= mover_.slop())) break;
    hint_ = best_;
  }
  return best_;
}

}  // namespace gamemath
