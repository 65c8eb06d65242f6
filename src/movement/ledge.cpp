// The mover tries the whole climb, whatever its speed: straight up to the height at which the wall becomes a
// floor, then level to that place. A second wall on the way may be more of the same ledge, so it goes on.
// It never rises higher than the ledge, so it needs no more headroom than that. Heights are those of the
// points touched, which makes them the same for a round foot as for a flat one.
//
//        2 -->*______ top
//        ^    |
//      1 |    |  at most `step`
//     ___*____|

#include "movement/ledge.hpp"

#include "math/tolerance.hpp"

namespace gamemath {
namespace {

constexpr int kMostWalls = 32;

bool canStandAt(Mover& mover, Vec2 position) {
  const Mover::Mark start = mover.mark();
  mover.jumpTo(position);
  const auto isInSolid = [](const Touching& touching) {
    return touching.isInside() && touching.stops == Touching::Stops::All;
  };
  const bool stands =
      std::ranges::none_of(mover.touching(), isInSolid) && mover.blockingFloor(-mover.footing().up);
  mover.returnTo(start);
  return stands;
}

std::optional<double> climb(Mover& mover, Face wall, Vec2 heading, const MoveHit& floor, double step) {
  const Footing& footing = mover.footing();
  const Vec2 up = footing.up;
  const Vec2 start = mover.position();
  const double cosine = lesser(footing.floorCosine + kRestingSlack, 1 - kCosineSlack);
  const Vec2 steepest = up * cosine - heading * std::sqrt(1 - cosine * cosine);
  // A round foot touches a ramp behind and below the place where the ramp meets the ledge.
  const double slope = greater(-dot(floor.normal, heading) / dot(floor.normal, up), 0.0);
  for (int walls = 0; walls < kMostWalls; ++walls) {
    const Obstacle::Bend top = wall.obstacle().nextBend(steepest, up);
    const Vec2 way = top.point - floor.point;
    if (dot(way, up) - slope * greater(dot(way, heading), 0.0) > step + kCornerReach * mover.slop()) break;
    const double rise = dot(top.end - mover.position(), up);
    if (rise <= mover.slop() || rise * (1 - mover.advance(up * rise).value_or(1)) > mover.slop()) break;
    const double risen = dot(mover.position() - start, up);
    mover.advance(heading * greater(dot(top.end - mover.position(), heading), 0.0));
    if (!mover.isBlocked(heading) || mover.blockingFloor(heading)) return risen;
    // On stairs with short treads, the next step stops a round mover before it is right on top of this one.
    if (canStandAt(mover, top.start)) return risen;
    const auto next = mover.blocker(heading);
    if (!next) break;
    wall = *next;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> riseOnto(Mover& mover, const Face& wall, Vec2 heading, const MoveHit& floor,
                               double step) {
  const Mover::Mark start = mover.mark();
  const auto rise = climb(mover, wall, heading, floor, step);
  mover.returnTo(start);
  return rise;
}

}  // namespace gamemath
