#pragma once

#include "movement/mover.hpp"

namespace gamemath {

class Pusher;

struct Slide {
  /// With the blocked part taken out.
  Vec2 velocity;
  /// Zero, like the id, in the air.
  Vec2 floorNormal;
  int floorId = 0;
  /// That of the last wall hit, or zero.
  Vec2 wallNormal;
  bool onWall = false;
  bool onCeiling = false;
  bool crushed = false;
  Ground ground = Ground::Air;
};

/// How a mover keeps to the ground, and gets past what is in its way.
struct Gait {
  /// Where its last slide ended.
  Ground ground = Ground::Unknown;
  double snap = 0;
  double step = 0;
  /// If not, a steep slope is a wall like any other.
  bool hasSlopes = true;
  double nudge = 0;
  Pusher* pusher = nullptr;
};

/// Moves a mover for `dt`, along what it hits, and fills its workspace's `hits`. It gets no deeper into what
/// it overlaps.
Slide slide(Mover& mover, Vec2 velocity, double dt, const Gait& gait);

}  // namespace gamemath
