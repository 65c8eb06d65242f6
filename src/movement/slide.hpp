#pragma once

#include "world/caster.hpp"

namespace gamemath {

struct SlideOptions {
  /// Any length. Zero makes every surface a wall.
  Vec2 up{0, -1};
  double maxSlope = 0;
  double snap = 0;
  bool dropThrough = false;
};

struct Slide {
  /// With the blocked part taken out.
  Vec2 velocity;
  /// Zero, like the id, in the air.
  Vec2 floorNormal;
  int floorId = 0;
  bool onWall = false;
  bool onCeiling = false;
};

Slide moveAndSlide(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
                   Buffer<WorldHit>& hits);

}  // namespace gamemath
