// The way past a corner runs along a side of what blocks the mover, or straight on where the two meet at a
// slant. For each such way, the mover steps aside until its line clears the obstacle, and tries it. If
// another obstacle is in the way, such as the next tile, it must clear that too.
//
//        ______      ______
//              |    |
//        ______|  ^ |______
//            *--->| inward
//             aside
//
// A gap comes before an open corner. Otherwise a mover that has just turned into a doorway would find that it
// only clips the far side, and be shifted out again.

#include "movement/opening.hpp"

namespace gamemath {
namespace {

constexpr int kMostObstacles = 16;

/// Finds the shift that frees an opening, if it is within `reach`, and whether the opening is a gap.
bool tryOpening(Mover& mover, Opening& opening, double reach) {
  const Mover::Mark start = mover.mark();
  const MoverShape& shape = mover.shape();
  const double depth = (shape.reachFrom({}, opening.inward) + shape.reachFrom({}, -opening.inward)) / 2 +
                       kFloorReach * mover.slop();
  bool isFree = false;
  for (int k = 0; k < kMostObstacles && opening.shift <= reach + mover.slop() && !isFree; ++k) {
    if (opening.shift * (1 - mover.advance(opening.aside * opening.shift).value_or(1)) > mover.slop()) break;
    isFree = !mover.advance(opening.inward * depth);
    if (isFree) {
      opening.isGap = mover.advanceToHit(opening.aside * (shape.size() + mover.slop())).has_value();
    } else if (const auto face = mover.blocker(opening.inward)) {
      opening.shift += face->obstacle().reachFrom(mover.position(), opening.aside);
    }
    mover.returnTo(start);
  }
  mover.returnTo(start);
  return isFree;
}

}  // namespace

std::optional<Opening> findOpening(Mover& mover, Vec2 rate, double dt, double nudge) {
  const Vec2 direction = normalize(rate);
  const Vec2 up = mover.footing().up;
  const auto face = mover.blocker(direction);
  if (!face) return std::nullopt;
  const Obstacle& obstacle = face->obstacle();
  const bool slants = face->kind == Face::Kind::Curved || !obstacle.isOutline(face->normal);

  // All are listed first, since a try voids the obstacle.
  Buffer<Opening>& openings = mover.workspace().openings;
  openings.clear();
  const auto list = [&](Vec2 inward) {
    if (dot(inward, direction) <= kCosineSlack || dot(inward, face->normal) > kCosineSlack) return;
    for (const Vec2 aside : {perp(inward), -perp(inward)})
      openings.push(
          {inward, aside, greater(obstacle.reachFrom(mover.position(), aside), 0.0), false, slants});
  };
  // By index, since asking for the reach may move the edges.
  for (std::size_t k = 0; k < obstacle.edges().size(); ++k) {
    if (const Obstacle::Edge edge = obstacle.edges()[k]; edge.ofSurface && !edge.seam && edge.length > 0)
      list(-edge.normal);
  }
  list(up);
  if (slants) list(direction);

  std::optional<Opening> best;
  for (Opening opening : openings) {
    const double across = dot(direction, opening.aside);
    const double travel = greater(dot(rate, opening.aside) * dt, 0.0);
    // A mover that is mostly going the other way is past this corner.
    const bool isBehind = -across >= dot(direction, opening.inward) - kCosineSlack;
    const double reach = dot(opening.aside, up) > kCosineSlack ? 0 : nudge;
    // A round mover that presses along a wall has rolled partway into a gap by the time that it is blocked.
    const double mouth = slants && isBehind && reach > 0 ? mover.shape().size() / 2 : 0;
    if (!tryOpening(mover, opening, greater(greater(reach, travel), mouth))) continue;
    if (opening.shift <= kGrazingDepth * mover.slop() || (isBehind && slants)) opening.shift = 0;
    if (!opening.isGap && (isBehind || opening.shift == 0 || opening.shift > reach + mover.slop())) continue;
    if (!best || (opening.isGap != best->isGap ? opening.isGap : opening.shift < best->shift)) best = opening;
  }
  return best;
}

}  // namespace gamemath
