#pragma once

#include "collision/region.hpp"
#include "world/search.hpp"

namespace gamemath {

struct WorldHit : Hit {
  int id = 0;
  int column = -1;
  int row = -1;
};

/// Which way is up, and what counts as a floor.
struct Footing {
  /// Unit length, or zero where nothing is up.
  Vec2 up{0, -1};
  /// The cosine of the steepest floor. By default nothing is one.
  double floorCosine = 2;
  bool dropThrough = false;

  [[nodiscard]] bool isFloor(Vec2 normal) const { return dot(normal, up) >= floorCosine; }
};

/// Finds the first surface in a moving shape's way.
struct Caster {
  World& world;
  Filter filter;
  Footing footing;
  /// 0 for the exact answers of `cast`. A mover's slop also smooths over seams.
  double slop = 0;

  [[nodiscard]] std::optional<WorldHit> first(const Shape& shape, Vec2 delta,
                                              Touch touch = Touch::Misses) const;

 private:
  [[nodiscard]] std::optional<WorldHit> earliest(const Shape& shape, Vec2 delta, Touch touch) const;
  [[nodiscard]] bool landsOn(const Shape& shape, const Shape& platform, const Hit& hit) const;
  [[nodiscard]] bool prefers(const WorldHit& hit, const WorldHit& other, Vec2 delta) const;
  /// Floors first, and then the more glancing.
  [[nodiscard]] double resistanceOf(Vec2 normal, Vec2 direction) const;
};

}  // namespace gamemath
