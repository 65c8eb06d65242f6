#include "movement/mover.hpp"

#include "world/depenetration.hpp"

namespace gamemath {
namespace {

Neighbourhood neighbourhood;

/// A capsule along an axis is a flat rectangle with a radius, which has closed forms.
Shape axisAlignedIfLevel(Shape shape) {
  if (shape.kind == Shape::Kind::Capsule && shape.radius > 0 && shape.size.x * shape.size.y == 0)
    shape.kind = Shape::Kind::Rectangle;
  return shape;
}

}  // namespace

Mover::Mover(World& world, Body& body, Footing footing, double range, Buffer<WorldHit>& hits)
    : caster_{world, Filter::blocking(body), footing, moverSlop(body.shape.roundingError())},
      body_(body),
      shape_(axisAlignedIfLevel(body.shape)),
      hits_(hits) {
  hits_.clear();
  if (neighbourhood.gather(world, caster_.filter, shape_, range + 128 * slop()))
    caster_.filter.nearby = &neighbourhood;
  leaveOverlaps();
}

// Overlaps of mere rounding go too, so that a body at rest on a floor is not among the world's contacts.
void Mover::leaveOverlaps() {
  constexpr int kMostPushes = 4;
  const Depenetration depenetration{caster_.world, caster_.filter};
  for (int push = 0; push < kMostPushes; ++push) {
    const auto overlap = depenetration.deepest(shape_);
    if (!overlap) return;
    shape_ = shape_.moved(overlap->depth > 8 * slop() ? depenetration.find(shape_, *overlap, slop())
                                                      : overlap->normal * overlap->depth);
  }
}

void Mover::moveTo(const WorldHit& hit, Vec2 delta) {
  shape_ = shape_.moved(delta * hit.t);
  hits_.push(hit);
}

std::optional<WorldHit> Mover::move(Vec2 delta) {
  const auto hit = look(delta);
  if (hit)
    moveTo(*hit, delta);
  else
    shape_ = shape_.moved(delta);
  return hit;
}

void Mover::finish() {
  if (!hits_.empty()) leaveOverlaps();
  caster_.world.setPosition(body_, shape_.position);
}

}  // namespace gamemath
