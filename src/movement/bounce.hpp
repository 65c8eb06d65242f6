#pragma once

#include "world/caster.hpp"

namespace gamemath {

struct Bounce {
  Vec2 velocity;
  double timeLeft = 0;
};

Bounce moveAndBounce(World& world, Body& body, Vec2 velocity, double dt, double restitution, int maxHits,
                     Buffer<WorldHit>& hits);

}  // namespace gamemath
