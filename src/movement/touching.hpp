#pragma once

#include "movement/obstacle.hpp"

namespace gamemath {

/// An obstacle that the mover touches or overlaps.
struct Touching {
  /// Which moves into it are stopped. A solid stops all; a one-way surface may stop falls only, or none.
  enum class Stops : std::uint8_t { None, Falls, All };

  const Obstacle* obstacle = nullptr;
  Gap gap;
  Stops stops = Stops::All;

  [[nodiscard]] bool isInside() const { return gap.width < -kInsideDepth * obstacle->slop(); }
};

/// A plane that the mover is on. It lasts until the mover moves.
struct Face {
  /// From the best to report to the worst. An arc may be the ghost of a corner in a flat wall.
  enum class Kind : std::uint8_t { Flat, Curved, Buried };

  const Touching* touching = nullptr;
  Vec2 normal;
  Kind kind = Kind::Flat;

  [[nodiscard]] const Obstacle& obstacle() const { return *touching->obstacle; }
};

/// A way past the corner that blocks a mover.
struct Opening {
  /// The direction through it.
  Vec2 inward;
  /// The direction to it, square to that, and how far it is.
  Vec2 aside;
  double shift = 0;
  /// It has another side, like a doorway.
  bool isGap = false;
  /// The mover meets its corner at a slant, as a round one does.
  bool slants = false;
};

struct MoveHit {
  Vec2 point;
  Vec2 normal;
  int id = 0;
  int column = -1;
  int row = -1;
  bool oneWay = false;
};

}  // namespace gamemath
