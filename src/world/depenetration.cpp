#include "world/depenetration.hpp"

#include "collision/contact.hpp"
#include "collision/escape.hpp"

namespace gamemath {
namespace {

constexpr int kMostObstacles = 256;
constexpr int kMostWidenings = 8;
constexpr int kMostLayersDug = 1 << 16;

Buffer<Shape> obstacles;

}  // namespace

const Surface* Depenetration::nextOf(Search& search) const {
  const Surface* surface = search.next();
  while (surface != nullptr && surface->oneWay && !withOneWay) surface = search.next();
  return surface;
}

std::optional<Contact> Depenetration::deepest(const Shape& shape) const {
  std::optional<Contact> worst;
  Search search(world, filter, shape);
  while (const Surface* surface = nextOf(search)) {
    const auto found = contact(shape, surface->shape);
    if (found && (!worst || found->depth > worst->depth)) worst = found;
  }
  return worst;
}

Vec2 Depenetration::digUp(const Shape& shape) const {
  const double bottom = looseBounds(shape).max.y;
  Vec2 move;
  for (int layer = 0; layer < kMostLayersDug; ++layer) {
    const Shape moved = shape.moved(move);
    const Vec2 before = move;
    Search search(world, filter, moved);
    while (const Surface* surface = nextOf(search)) {
      if (intersects(moved, surface->shape)) move.y = lesser(move.y, bounds(surface->shape).min.y - bottom);
    }
    if (move == before) break;
  }
  return move;
}

Vec2 Depenetration::find(const Shape& shape, const Contact& deepestOne, double slop) const {
  // No way out can be shorter than this one, and it usually works.
  const Vec2 push = deepestOne.normal * deepestOne.depth;
  if (!deepest(shape.moved(push))) return push;
  double reach = 2 * deepestOne.depth + shape.roundingError().extent / 4;
  for (int widening = 0; widening < kMostWidenings; ++widening, reach *= 2) {
    obstacles.clear();
    Search search(world, filter, shape, {}, reach);
    while (const Surface* surface = nextOf(search)) {
      obstacles.push(surface->shape);
      if (obstacles.size() > kMostObstacles) return digUp(shape);
    }
    if (const auto move = escape(shape, obstacles, reach, slop)) return *move;
  }
  return digUp(shape);
}

}  // namespace gamemath
