#pragma once

#include "world/caster.hpp"

namespace gamemath {

/// What sliding and bouncing share: a body on its way through the world, and what it has hit.
class Mover {
 public:
  /// Empties `hits`, and starts by leaving any overlap. `range` is a guess at how far it will go.
  Mover(World& world, Body& body, Footing footing, double range, Buffer<WorldHit>& hits);

  [[nodiscard]] double slop() const { return caster_.slop; }
  [[nodiscard]] std::optional<WorldHit> look(Vec2 delta) const { return caster_.first(shape_, delta); }
  /// Goes as far as a hit that `look` found, and records it.
  void moveTo(const WorldHit& hit, Vec2 delta);
  /// Goes as far as it can.
  std::optional<WorldHit> move(Vec2 delta);
  /// Puts the body where the mover has got to.
  void finish();

 private:
  void leaveOverlaps();

  Caster caster_;
  Body& body_;
  Shape shape_;
  Buffer<WorldHit>& hits_;
};

}  // namespace gamemath
