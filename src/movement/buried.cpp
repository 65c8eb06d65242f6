#include "movement/buried.hpp"

#include "collision/cast.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// In lengths of the shortest way out of rock.
constexpr double kLongestDetour = 16;
constexpr int kMostScatterSteps = 4096;
constexpr int kMostScatterBounces = 6;
/// Its multiples spread evenly round the circle, as the seeds of a sunflower do.
constexpr double kGoldenAngle = kTurn * (2 - std::numbers::phi);

/// Whether a point that starts in a solid comes into the open on a move, and then enters another.
bool reentersSolids(World& world, const Filter& filter, Vec2 point, Vec2 move, Buffer<Interval>& crossings) {
  crossings.clear();
  const double slop = moverSlop({largestPart(point), largestPart(move)});
  Search search(world, filter, Shape::circle(point, 0), move, slop);
  while (const Surface* surface = search.next()) {
    const auto in = raycast(point, point + move, surface->shape);
    const auto out = in ? raycast(point + move, point, surface->shape) : std::nullopt;
    if (out) crossings.push({in->t, 1 - out->t});
  }
  heapSort(crossings, [](Interval a, Interval b) { return a.min < b.min; });
  double covered = 0;
  for (const Interval& crossing : crossings) {
    if ((crossing.min - covered) * length(move) > slop) return true;
    covered = greater(covered, crossing.max);
  }
  return false;
}

}  // namespace

// The shortest way out may lead through a second body, as from under a press through a floor or a wall. A way
// that crosses only the body which holds the centre is better. But in rock that is built of many bodies there
// may be none, or only one along the whole of a layer.
void unbury(Mover& mover, int hostId) {
  World& world = mover.surroundings().world();
  Filter statics = mover.surroundings().filter();
  statics.oneWay = false;
  statics.staticOnly = true;
  MoveWorkspace& workspace = mover.workspace();
  const Vec2 start = mover.position();
  Vec2 move = workspace.wayOut.shortest(world, statics, mover.shape().at(start), kSkin * mover.slop(),
                                        kGrazingCreep * mover.slop());
  WayOut::Detour detour{start + mover.shape().centre(), &world.at(hostId)};
  if (!workspace.wayOut.isDetour(detour, move)) {
    if (!reentersSolids(world, statics, detour.point, move, workspace.solidCrossings))
      detour.longest = kLongestDetour * length(move);
    move = workspace.wayOut.shortest(detour).value_or(move);
  }
  mover.jumpTo(start + move);
}

// It goes in a straight line, from the far side of each body that it is in to that of the next, and bounces
// off statics. So a pile on one spot becomes a disc, and its cost follows the radius of that disc.
bool scatter(Mover& mover, int seed) {
  Vec2 direction = fromAngle(kGoldenAngle * seed);
  Mover::Mark best = mover.mark();
  double least = kInfinity;
  mover.passThroughMovers(true);
  mover.surroundings().setRange(0);
  for (int step = 0, bounces = 0; step < kMostScatterSteps && bounces <= kMostScatterBounces; ++step) {
    double overlap = 0;
    double stride = 0;
    for (const Touching& touching : mover.touching()) {
      const Obstacle& obstacle = *touching.obstacle;
      if (obstacle.isStatic() || obstacle.surface().oneWay || !touching.isInside()) continue;
      // Whole slops add up to the same in any order.
      overlap += std::floor(-touching.gap.width / mover.slop());
      stride = greater(stride, greater(obstacle.exit(mover.position(), direction), -touching.gap.width));
    }
    if (overlap < least) {
      least = overlap;
      best = mover.mark();
    }
    if (overlap == 0) break;
    if (!mover.advance(direction * stride)) continue;
    ++bounces;
    const auto wall = mover.blocker(direction);
    direction = wall ? reflect(direction, wall->normal) : -direction;
  }
  mover.passThroughMovers(false);
  mover.returnTo(best);
  return least == 0;
}

}  // namespace gamemath
