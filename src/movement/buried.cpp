#include "movement/buried.hpp"

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/escape.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

constexpr int kMostSurfaces = 256;
constexpr int kMostWidenings = 8;
constexpr int kMostLayersDug = 1 << 16;
constexpr int kMostScatterSteps = 4096;
constexpr int kMostScatterBounces = 6;
/// Its multiples spread evenly round the circle, as the seeds of a sunflower do.
constexpr double kGoldenAngle = kTurn * (2 - std::numbers::phi);

Buffer<Surface> surfaces;
Buffer<Shape> shapes;
Buffer<Interval> crossings;

/// Calls `visit` for the static solids near a shape, until it returns false.
template <class Visit>
bool forStatics(World& world, Filter filter, const Shape& shape, double margin, Visit visit) {
  filter.oneWay = false;
  filter.staticOnly = true;
  const Aabb reach = bounds(shape).grown(margin);
  Search search(world, filter, shape, {}, margin);
  while (const Surface* surface = search.next()) {
    if (overlaps(reach, bounds(surface->shape)) && !visit(*surface)) return false;
  }
  return true;
}

Vec2 digUp(World& world, const Filter& filter, const Shape& shape) {
  const double bottom = bounds(shape).max.y;
  const double slop = moverSlop(shape.roundingError());
  Vec2 move;
  for (int layer = 0; layer < kMostLayersDug; ++layer) {
    const Shape moved = shape.moved(move);
    const Vec2 before = move;
    forStatics(world, filter, moved, slop, [&](const Surface& surface) {
      if (intersects(moved, surface.shape))
        move.y = lesser(move.y, bounds(surface.shape).min.y - bottom - (shape.isFlat() ? slop : 0));
      return true;
    });
    if (move == before) break;
  }
  return move;
}

/// A shape with some width, so that it cannot come to lie in a seam.
Shape padded(const Shape& shape, double skin) {
  if (!shape.isFlat()) return shape;
  if (shape.isPoint() || shape.kind == Shape::Kind::Capsule)
    return {Shape::Kind::Capsule, shape.position, shape.size, skin};
  const Aabb box = bounds(shape).grown(skin);
  return Shape::rectangle(box);
}

}  // namespace

Vec2 wayOutOfStatics(World& world, const Filter& filter, const Shape& shape, double depth) {
  const double slop = moverSlop(shape.roundingError());
  const Shape solid = padded(shape, kSkin * slop);
  double reach = 2 * depth + shape.roundingError().extent / 4;
  for (int widening = 0; widening < kMostWidenings; ++widening, reach *= 2) {
    surfaces.clear();
    const bool few = forStatics(world, filter, solid, reach, [](const Surface& surface) {
      surfaces.push(surface);
      return surfaces.size() <= kMostSurfaces;
    });
    if (!few) break;
    heapSort(surfaces, [](const Surface& a, const Surface& b) { return precedes(a, b); });
    shapes.clear();
    for (const Surface& surface : surfaces) shapes.push(surface.shape);
    if (const auto move = escape(solid, shapes, reach, kGrazingCreep * slop)) return *move;
  }
  return digUp(world, filter, solid);
}

bool reentersStatics(World& world, const Filter& filter, Vec2 point, Vec2 move) {
  crossings.clear();
  const Shape line{Shape::Kind::Capsule, point, move};
  const double slop = moverSlop(line.roundingError());
  forStatics(world, filter, line, slop, [&](const Surface& surface) {
    const auto in = raycast(point, point + move, surface.shape);
    const auto out = in ? raycast(point + move, point, surface.shape) : std::nullopt;
    if (out) crossings.push({in->t, 1 - out->t});
    return true;
  });
  heapSort(crossings, [](Interval a, Interval b) { return a.min < b.min; });
  double covered = 0;
  for (const Interval& crossing : crossings) {
    if ((crossing.min - covered) * length(move) > slop) return true;
    covered = greater(covered, crossing.max);
  }
  return false;
}

// It goes in a straight line, from the far side of each body that it is in to that of the next, and bounces
// off statics. So a pile on one spot becomes a disc, and its cost follows the radius of that disc.
bool scatter(Mover& mover, int seed) {
  Vec2 direction = fromAngle(kGoldenAngle * seed);
  Mover::Mark best = mover.mark();
  double least = kInfinity;
  mover.passThroughMovers(true);
  mover.surroundings().setRange(0);
  for (int step = 0, bounces = 0; step < kMostScatterSteps && bounces <= kMostScatterBounces; ++step) {
    double overlap = 0;
    double stride = 0;
    for (const Touching& touching : mover.touching()) {
      const Obstacle& obstacle = *touching.obstacle;
      if (obstacle.isStatic() || obstacle.surface().oneWay || !touching.isInside()) continue;
      // Whole slops add up to the same in any order.
      overlap += std::floor(-touching.gap.width / mover.slop());
      stride = greater(stride, greater(obstacle.exit(mover.position(), direction), -touching.gap.width));
    }
    if (overlap < least) {
      least = overlap;
      best = mover.mark();
    }
    if (overlap == 0) break;
    if (!mover.advance(direction * stride)) continue;
    ++bounces;
    const auto wall = mover.blocker(direction);
    direction = wall ? reflect(direction, wall->normal) : -direction;
  }
  mover.passThroughMovers(false);
  mover.returnTo(best);
  return least == 0;
}

}  // namespace gamemath
