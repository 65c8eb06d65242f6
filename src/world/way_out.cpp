// Escape asks only for the solids at the places that it tries, so nothing is gathered and no reach is
// guessed. A solid tile answers with a large rectangle of the rock round it, so deep rock is a few regions.
#include "world/way_out.hpp"

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "support/sort.hpp"
#include "tiles/rock.hpp"
#include "tiles/tile_query.hpp"

namespace gamemath {
namespace {

/// A buried body asks again each frame, so it gets a few milliseconds at most.
constexpr int kBudget = 1 << 20;
/// In Escape's looks.
constexpr int kWorkOfSearch = 64;
constexpr int kWorkOfSurface = 8;

Shape padded(Shape shape, double skin) {
  if (!shape.isFlat()) return shape;
  if (shape.polygon != nullptr) {
    const auto ends = shape.polygon->points();
    shape = {Shape::Kind::Capsule, shape.position + rotate(ends.front(), shape.turn),
             rotate(ends.back() - ends.front(), shape.turn)};
  }
  shape.radius = skin;
  return shape;
}

}  // namespace

bool WayOut::offerTiles(const Body& body, const Shape& shape) {
  const TileMap& map = *body.map;
  Filter only = filter_;
  only.only = &body;
  Search search(*world_, only, shape);
  OutsideShape outside(shape);
  search.skipTilesBehind(outside);
  // The places that are tried touch many tiles, and those need no region.
  const Aabb inner = bounds(shape).grown(-kEscapeOverlap * shape.roundingError().bound());
  CellBlock rock{};
  while (const Surface* surface = search.next()) {
    escape_.spend(kWorkOfSurface);
    if (rock.holds(surface->column, surface->row) || !overlaps(inner, bounds(surface->shape))) continue;
    Shape solid = surface->shape;
    if (map.isSolid(surface->column, surface->row)) {
      if (!intersects(shape, solid)) continue;
      rock = rockAround(map, surface->column, surface->row);
      const Aabb box{map.cornerOf(rock.left, rock.top), map.cornerOf(rock.right, rock.bottom)};
      solid = Shape::rectangle(box.moved(body.shape.position));
    }
    if (!escape_.meet(solid)) return false;
  }
  return true;
}

void WayOut::offer(const Shape& shape, Escape& escape) {
  const Aabb box = looseBounds(shape);
  bodies_.clear();
  Search search(*world_, filter_, shape);
  while (const Body* body = search.nextBody()) {
    // The test of bounds and the sort keep the answer from depending on the index.
    if (overlaps(box, looseBounds(*body))) bodies_.push(body);
  }
  heapSort(bodies_, [](const Body* a, const Body* b) { return a->id < b->id; });
  escape.spend(kWorkOfSearch + kWorkOfSurface * bodies_.size());
  for (const Body* body : bodies_) {
    if (!(body->map != nullptr ? offerTiles(*body, shape) : escape.meet(body->shape))) return;
  }
}

Vec2 WayOut::shortest(World& world, const Filter& filter, const Shape& shape, double skin, double slop) {
  world_ = &world;
  filter_ = filter;
  shape_ = padded(shape, skin);
  slop_ = slop;
  detour_ = nullptr;
  return escape_.find(shape_, *this, {kInfinity, slop, kBudget}).value_or(Vec2{});
}

bool WayOut::isDetour(const Detour& detour, Vec2 move) const {
  Search search(*world_, filter_, Shape::circle(detour.point, 0), move);
  while (const Body* body = search.nextBody()) {
    if (body == detour.host || (body->map != nullptr && detour.host->map != nullptr)) continue;
    while (const Surface* surface = search.nextSurface()) {
      const auto hit = raycast(detour.point, detour.point + move, surface->shape);
      if (hit && hit->t < 1) return false;
    }
  }
  return true;
}

std::optional<Vec2> WayOut::shortest(const Detour& detour) {
  detour_ = &detour;
  return escape_.find(shape_, *this, {detour.longest, slop_, kBudget});
}

}  // namespace gamemath
