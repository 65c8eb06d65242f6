#include "movement/slide.hpp"

#include "movement/overlaps.hpp"
#include "movement/settle.hpp"

namespace gamemath {
namespace {

/// In lengths of the move: walking up a slope goes further than was asked.
constexpr double kUsualReach = 1.25;

Buffer<MoveHit> shapeHits;

Slide slideClear(Mover& mover, Vec2 velocity, double dt, const Gait& gait, Buffer<MoveHit>& hits) {
  const bool crushed = leaveOverlaps(mover);
  const Vec2 start = mover.position();
  Slide result = slide(mover, velocity, dt, gait, hits);
  result.crushed = mover.position() == start ? crushed : leaveOverlaps(mover);
  settle(mover);
  return result;
}

/// Scaled first, so that no length overflows or vanishes.
Vec2 unit(Vec2 v) { return v == Vec2{} ? Vec2{} : normalize(v / largestPart(v)); }

/// Most games only ever ask for one angle.
double cosineOf(double angle) {
  static double lastAngle = 0;
  static double cosine = 1;
  if (std::exchange(lastAngle, angle) != angle) cosine = std::cos(angle);
  return cosine;
}

}  // namespace

Slide moveAndSlide(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
                   MoveLog& log) {
  const Footing footing{unit(options.up), greater(cosineOf(options.maxSlope) - kCosineSlack, kCosineSlack)};
  Filter filter = blockersOf(body, options.move);
  filter.oneWay = !options.dropThrough;
  Mover mover(world, filter, body.shape, footing, kUsualReach * largestPart(velocity) * dt + options.snap);
  const Gait gait{body.ground, options.snap, options.step, options.maxSlope > 0};
  const Slide result = slideClear(mover, velocity, dt, gait, log.hits);
  endMove(world, body, mover, options.move, log);
  world.setGround(body, result.ground, footing.up, footing.floorCosine);
  return result;
}

ShapeSlide slideShape(World& world, const Filter& filter, const Shape& shape, Vec2 velocity, double dt) {
  Mover mover(world, filter, shape, {.up = {}}, kUsualReach * largestPart(velocity) * dt);
  const Slide result = slideClear(mover, velocity, dt, {}, shapeHits);
  if (shapeHits.empty()) return {mover.position(), velocity};
  return {mover.position(), result.velocity, shapeHits[0].id, shapeHits[0].normal};
}

}  // namespace gamemath
