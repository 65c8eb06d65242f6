#include "movement/bounce.hpp"

#include "collision/region.hpp"
#include "movement/overlaps.hpp"
#include "movement/settle.hpp"

namespace gamemath {
namespace {

/// A restitution above 1 multiplies the speed at each hit. It gains no more once it is this fast, or would
/// go this far in the time that is left.
constexpr double kGreatestSpeed = 1e40;

}  // namespace

Bounce moveAndBounce(World& world, Body& body, Vec2 velocity, double dt, const BounceOptions& options,
                     MoveWorkspace& workspace, std::span<const int> ignored) {
  workspace.hits.clear();
  Mover mover(workspace, world, blockersOf(body, options.move, ignored), body.shape, {},
              length(velocity) * dt);
  leaveOverlaps(mover, false);
  while (dt > 0 && workspace.hits.size() < options.maxHits) {
    const auto gone = mover.advance(velocity * dt);
    const auto face = gone ? mover.blocker(normalize(velocity * dt)) : std::nullopt;
    dt = gone && face ? dt * (1 - *gone) : 0;
    if (!face) break;
    workspace.hits.push(mover.hitOn(*face));
    const bool mayGain = largestPart(velocity) * greater(dt, 1.0) < kGreatestSpeed;
    const double restitution = mayGain ? options.restitution : lesser(options.restitution, 1.0);
    velocity = velocity - face->normal * ((1 + restitution) * dot(velocity, face->normal));
  }
  if (!workspace.hits.empty()) leaveOverlaps(mover, false);
  settle(mover);
  endMove(world, body, mover, options.move);
  return {withoutNegativeZero(velocity), dt};
}

}  // namespace gamemath
