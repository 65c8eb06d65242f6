#include "movement/slide.hpp"

#include "movement/overlaps.hpp"
#include "movement/pusher.hpp"
#include "movement/settle.hpp"

namespace gamemath {
namespace {

/// In lengths of the move: walking up a slope goes further than was asked.
constexpr double kUsualReach = 1.25;

Slide slideClear(Mover& mover, Vec2 velocity, double dt, const Gait& gait) {
  const bool crushed = leaveOverlaps(mover, gait.ground != Ground::Unknown);
  const Vec2 start = mover.position();
  Slide result = slide(mover, velocity, dt, gait);
  result.crushed = mover.position() == start ? crushed : leaveOverlaps(mover, true);
  settle(mover);
  return result;
}

/// Scaled first, so that no length overflows or vanishes.
Vec2 unit(Vec2 v) { return v == Vec2{} ? Vec2{} : normalize(v / largestPart(v)); }

}  // namespace

Slide moveAndSlide(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
                   MoveWorkspace& workspace, std::span<const int> ignored) {
  if (std::exchange(workspace.slope, options.maxSlope) != options.maxSlope)
    workspace.slopeCosine = std::cos(options.maxSlope);
  const Footing footing{unit(options.up), greater(workspace.slopeCosine - kCosineSlack, kCosineSlack)};
  Filter filter = blockersOf(body, options.move, ignored);
  filter.oneWay = !options.dropThrough;
  Mover mover(workspace, world, filter, body.shape, footing,
              kUsualReach * largestPart(velocity) * dt + options.snap);
  std::optional<Pusher> pusher;
  if (options.push != 0)
    pusher.emplace(world, body, mover, Filter{.mask = options.push, .ignore = body.id, .ignored = ignored});
  const Gait gait{body.ground,          options.snap,  options.step,
                  options.maxSlope > 0, options.nudge, pusher ? &*pusher : nullptr};
  const Slide result = slideClear(mover, velocity, dt, gait);
  endMove(world, body, mover, options.move);
  world.setGround(body, result.ground, footing.up, footing.floorCosine);
  if (pusher) pusher->finish(options.snap, result.floorId);
  return result;
}

ShapeSlide slideShape(World& world, const Filter& filter, const Shape& shape, Vec2 velocity, double dt,
                      MoveWorkspace& workspace) {
  Mover mover(workspace, world, filter, shape, {.up = {}}, kUsualReach * largestPart(velocity) * dt);
  const Slide result = slideClear(mover, velocity, dt, {Ground::Air});
  if (workspace.hits.empty()) return {mover.position(), velocity, 0, {}, result.crushed};
  return {mover.position(), result.velocity, workspace.hits[0].id, workspace.hits[0].normal, result.crushed};
}

}  // namespace gamemath
