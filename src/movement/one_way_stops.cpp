// A one-way surface is solid to a mover that is on the upper rim of its obstacle, and absent to any other.
// That depends on the position alone, so nothing need be remembered, and a chain of segments holds at its
// bends as a solid one does. Corners need two more rules:
//
// - A corner that is shared with a surface which the mover is passing through is part of that passage.
//   Otherwise a mover halfway through one tile of a ledge would catch on the next.
// - A corner that is met more steeply than a floor turns a fall aside, but lets a mover by from the side.

#include "movement/one_way_stops.hpp"

#include "collision/distance.hpp"

namespace gamemath {
namespace {

using Stops = Touching::Stops;

bool isInPassage(std::span<const Touching> touched, const Obstacle& corner, Vec2 position, Vec2 normal) {
  return std::ranges::any_of(touched, [&](const Touching& other) {
    const Surface& surface = other.obstacle->surface();
    if (!surface.oneWay || !other.isInside()) return false;
    const Vec2 point = corner.pointAt(position, normal);
    return distance(point, closestPoint(surface.shape, point)) <= kFloorReach * corner.slop();
  });
}

Stops stopsOf(std::span<const Touching> touched, const Touching& touching, Vec2 position,
              const Footing& footing) {
  if (touching.isInside()) return Stops::None;
  const Obstacle& obstacle = *touching.obstacle;
  Vec2 top = touching.gap.normal;
  bool onOutline = false;
  const auto consider = [&](Vec2 normal) {
    if (dot(normal, footing.up) < kCosineSlack) return;
    if (dot(normal, footing.up) > dot(top, footing.up)) top = normal;
    onOutline = onOutline || obstacle.isOutline(normal);
  };
  consider(top);
  if (touching.gap.place == Gap::Place::SharpCorner) {
    for (const Obstacle::Edge& edge : obstacle.edges()) {
      if (edge.heightOf(position) >= -kCornerReach * obstacle.slop()) consider(edge.normal);
    }
  }
  if (onOutline) return Stops::All;
  if (dot(top, footing.up) < kCosineSlack || isInPassage(touched, obstacle, position, top))
    return Stops::None;
  return footing.isFloor(top) ? Stops::All : Stops::Falls;
}

}  // namespace

void judgeOneWays(std::span<Touching> touched, Vec2 position, const Footing& footing) {
  for (Touching& touching : touched) {
    if (touching.obstacle->surface().oneWay) touching.stops = stopsOf(touched, touching, position, footing);
  }
}

}  // namespace gamemath
