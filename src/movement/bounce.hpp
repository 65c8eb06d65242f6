#pragma once

#include "movement/body_move.hpp"

namespace gamemath {

struct BounceOptions {
  double restitution = 1;
  int maxHits = 16;
  MoveOptions move;
};

struct Bounce {
  Vec2 velocity;
  double timeLeft = 0;
};

Bounce moveAndBounce(World& world, Body& body, Vec2 velocity, double dt, const BounceOptions& options,
                     MoveWorkspace& workspace, std::span<const int> ignored = {});

}  // namespace gamemath
