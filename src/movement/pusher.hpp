#pragma once

#include "movement/shover.hpp"

namespace gamemath {

/// Clears the way for a body's slide, as far as the bodies in it can give.
class Pusher : Shover {
 public:
  enum class Outcome : std::uint8_t {
    /// Nothing gave way.
    Blocked,
    Moved,
    /// The mover has used up its move, and only keeps pace with what it pushes.
    Arrived,
  };

  Pusher(World& world, Body& body, Mover& mover, const Filter& movable)
      : Shover(world, body, movable, &mover.footing(), mover.workspace()), mover_(mover) {}

  /// Shoves a body that keeps the mover from going `rest` along `direction`. The mover's faces are void after
  /// it.
  Outcome push(Vec2 direction, double rest);
  /// Takes the riders along, once the mover's body is where its slide ends, on `floorId`.
  void finish(double snap, int floorId);

 private:
  /// Keeps a pushed body on a floor that falls away, so that its riders come down with it.
  void snapDown(Body& body, double snap);

  Mover& mover_;
  int pushes_ = 0;
};

}  // namespace gamemath
