#include "movement/body_move.hpp"

#include <functional>

#include "collision/region.hpp"
#include "movement/obstacle_search.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

using Crossing = MoveWorkspace::SensorCrossing;

void findCrossings(World& world, const Body& body, const Mover& mover, Buffer<Crossing>& crossings) {
  Filter filter = Filter::blocking(body);
  filter.sensors = true;
  filter.ignored = mover.filter().ignored;
  const std::span<const Vec2> path = mover.path();
  double gone = 0;
  for (std::size_t k = path.size() > 1 ? 1 : 0; k < path.size(); ++k) {
    const Vec2 from = path[k > 0 ? k - 1 : 0];
    const Vec2 leg = path[k] - from;
    const double distance = length(leg);
    forObstacles(mover.workspace().surroundings, world, filter, mover.shape(), {from, from}, leg,
                 std::mem_fn(&Traits::sensor), [&](Obstacle& sensor) {
                   const double depth = kGrazingDepth * sensor.slop();
                   double entry = kInfinity;
                   if (sensor.gapAt(from).width <= -depth)
                     entry = 0;
                   else if (distance > 0)
                     entry = sensor.entry(from, leg / distance, depth);
                   if (entry <= distance) crossings.push({sensor.surface().id, gone + entry});
                   sensor.forgetEdges();
                   return 1.0;
                 });
    gone += distance;
  }
}

void listFirstCrossings(Buffer<Crossing>& crossings, Buffer<int>& ids) {
  heapSort(crossings,
           [](Crossing a, Crossing b) { return std::tie(a.id, a.distance) < std::tie(b.id, b.distance); });
  crossings.resize(std::ranges::unique(crossings, {}, &Crossing::id).begin() - crossings.begin());
  heapSort(crossings,
           [](Crossing a, Crossing b) { return std::tie(a.distance, a.id) < std::tie(b.distance, b.id); });
  for (const Crossing& crossing : crossings) ids.push(crossing.id);
}

}  // namespace

void endMove(World& world, Body& body, const Mover& mover, const MoveOptions& options) {
  MoveWorkspace& workspace = mover.workspace();
  workspace.crossed.clear();
  if (options.sensors) {
    workspace.sensorCrossings.clear();
    findCrossings(world, body, mover, workspace.sensorCrossings);
    listFirstCrossings(workspace.sensorCrossings, workspace.crossed);
  }
  world.moveTo(body, withoutNegativeZero(mover.position()));
}

}  // namespace gamemath
