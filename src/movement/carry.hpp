#pragma once

#include "movement/workspace.hpp"
#include "support/failure.hpp"

namespace gamemath {

namespace failures {
inline constexpr Failure kCannotTurn{
    "turn must be 0, since id {subject} has no rotation; use a box or a polygon", Failure::Error::Type};
}

/// A body near the platform, for one stage.
struct Passenger {
  Body* body;
  Vec2 start;
  /// Where riding takes it.
  Vec2 goal;
  /// The platform or rider that it rides on, if any.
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

/// The results of a carry, and its workspace.
struct Carry {
  Buffer<Passenger> passengers;
  Buffer<Body*> found;
  Buffer<int> ridingOrder;
  Buffer<Shove> shoves;

  /// Ids, rising. The bodies that rode on the platform, or on its riders.
  Buffer<int> carried;
  /// The bodies that it pressed on something that would not give way.
  Buffer<int> crushed;
};

/// Moves a platform, which nothing blocks, and turns it about its position. It carries what stands on it and
/// pushes what is in its way, of the moving bodies on the layers of `mask`.
void moveAndCarry(World& world, Body& platform, Vec2 delta, double turn, std::uint32_t mask, Carry& result,
                  MoveWorkspace& workspace);

}  // namespace gamemath
