#include "movement/surroundings.hpp"

#include "movement/obstacle_search.hpp"

namespace gamemath {
namespace {

/// Among more, it is quicker to search along each line.
constexpr int kMostKept = 48;

bool anyBody(Traits /*traits*/) { return true; }

}  // namespace

Surroundings::Surroundings(Store& store, World& world, const Filter& filter, const MoverShape& mover,
                           double range)
    : store_(store), world_(world), filter_(filter), mover_(mover), range_(range) {}

bool Surroundings::gather(const Aabb& area, int most) {
  area_ = area;
  store_.kept.clear();
  store_.edges.clear();
  forObstacles(store_, world_, filter_, mover_, area, {}, anyBody, [&](const Obstacle& obstacle) {
    if (overlaps(obstacle.bounds(), area)) store_.kept.push({obstacle});
    return store_.kept.size() > most ? -1.0 : 1.0;
  });
  return store_.kept.size() <= most;
}

std::span<Surroundings::Nearby> Surroundings::around(Vec2 position) {
  const Aabb spot{position, position};
  if (!holds(area_, spot)) {
    const Aabb least = spot.grown(2 * kFloorReach * mover_.slop);
    if (range_ == 0 || !gather(least.grown(range_), kMostKept)) {
      range_ = 0;
      gather(least, INT_MAX);
    }
  }
  return store_.kept;
}

std::optional<Surroundings::Stop> Surroundings::cast(Vec2 from, Vec2 direction, double distance,
                                                     bool staticOnly) const {
  const Aabb way = Aabb::between(from, from + direction * distance);
  std::optional<Stop> first;
  const auto matters = [&](const Obstacle& obstacle) {
    return overlaps(obstacle.bounds(), way) && (obstacle.isStatic() || !staticOnly);
  };
  const auto meet = [&](const Obstacle& obstacle) {
    const double deep = obstacle.entry(from, direction, kGrazingDepth * obstacle.slop());
    if (deep == kInfinity) return;
    const double entry = lesser(obstacle.entry(from, direction, 0), deep);
    if (entry > (first ? first->distance : distance + kSettledDepth * mover_.slop)) return;
    const Vec2 position = obstacle.aligned(from + direction * entry);
    if (!first || std::tie(entry, position.x, position.y) <
                      std::tie(first->distance, first->position.x, first->position.y))
      first = {entry, position};
  };
  if (holds(area_, way)) {
    for (const Nearby& nearby : store_.kept) {
      if (!nearby.touching && matters(nearby.obstacle)) meet(nearby.obstacle);
    }
    return first;
  }
  Filter filter = filter_;
  filter.staticOnly |= staticOnly;
  forObstacles(
      store_, world_, filter, mover_, {from, from}, direction * distance, anyBody, [&](Obstacle& obstacle) {
        if (matters(obstacle) && !(obstacle.mayTouch(from) && obstacle.gapAt(from).width <= obstacle.slop()))
          meet(obstacle);
        obstacle.forgetEdges();
        return first ? first->distance / distance : 1;
      });
  return first;
}

}  // namespace gamemath
