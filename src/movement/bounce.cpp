#include "movement/bounce.hpp"

#include "movement/mover.hpp"

namespace gamemath {

Bounce moveAndBounce(World& world, Body& body, Vec2 velocity, double dt, double restitution, int maxHits,
                     Buffer<WorldHit>& hits) {
  Mover mover(world, body, {}, largestPart(velocity) * dt, hits);
  while (dt > 0 && hits.size() < maxHits) {
    const auto hit = mover.move(velocity * dt);
    dt = hit ? dt * (1 - hit->t) : 0;
    if (hit) velocity = velocity - hit->normal * ((1 + restitution) * dot(velocity, hit->normal));
  }
  mover.finish();
  return {withoutNegativeZero(velocity), dt};
}

}  // namespace gamemath
