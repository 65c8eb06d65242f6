#pragma once

#include "support/buffer.hpp"
#include "world/body.hpp"

namespace gamemath {

/// A body that a platform or a pusher may move.
struct Passenger {
  Body* body;
  Vec2 start;
  /// Where riding takes it.
  Vec2 goal;
  /// The body that it rides on, if any.
  int seatId = 0;
  bool pushed = false;
  /// It began partway through a one-way surface of the platform.
  bool passing = false;
  /// The platform went right through it.
  bool overrun = false;
};

/// A push on one body, which may be waiting for the push that it has passed on.
struct Shove {
  Body* body;
  Vec2 heading;
  /// How far the body has still to go that way.
  double lack;
  int legs = 0;
  /// The last body that it passed the push on to.
  int pushedId = 0;
};

struct PassengerStore {
  Buffer<Passenger> passengers;
  /// For each slot of a world, where its body was last in `passengers`.
  Buffer<int> places;
  /// The places of those that ride.
  Buffer<int> riders;
  Buffer<Body*> found;
  Buffer<Shove> shoves;
};

}  // namespace gamemath
