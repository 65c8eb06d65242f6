#include "world/caster.hpp"

#include "collision/cast.hpp"

namespace gamemath {
namespace {

double topOf(const Shape& shape, Vec2 up) {
  const Aabb box = bounds(shape);
  return dot(up, {up.x > 0 ? box.max.x : box.min.x, up.y > 0 ? box.max.y : box.min.y});
}

}  // namespace

bool Caster::landsOn(const Shape& shape, const Shape& platform, const Hit& hit) const {
  const Vec2 up = footing.up;
  if (footing.dropThrough ||
      dot(hit.normal, up) < (footing.floorCosine > 1 ? kLeastTurn : footing.floorCosine))
    return false;
  const bool level = platform.kind == Shape::Kind::Rectangle ||
                     (platform.kind == Shape::Kind::Capsule && dot(platform.size, up) == 0);
  if (!level || up.x * up.y != 0) return !hit.startedInside;
  // A round shape that is halfway through one tile of a ledge must not catch on the next tile's corner.
  return topOf(platform, up) + topOf(shape, -up) <= touchTolerance(shape, platform) + 2 * slop;
}

double Caster::resistanceOf(Vec2 normal, Vec2 direction) const {
  return -dot(normal, direction) - (footing.isFloor(normal) ? 2 : 0);
}

bool Caster::prefers(const WorldHit& hit, const WorldHit& other, Vec2 delta) const {
  if (slop > 0 && hit.atCorner != other.atCorner) return beats(hit, other, delta, 4 * slop);
  if (std::abs(hit.t - other.t) * largestPart(delta) > slop || (slop == 0 && hit.t != other.t))
    return hit.t < other.t;
  if (hit.startedInside != other.startedInside) return hit.startedInside;
  if (hit.atCorner != other.atCorner) return other.atCorner;
  const Vec2 direction = normalize(delta);
  const double easier = resistanceOf(other.normal, direction) - resistanceOf(hit.normal, direction);
  if (easier != 0 && (slop > 0 || hit.id == other.id)) return easier > 0;
  if (hit.id != other.id) return hit.id < other.id;
  return hit.row != other.row ? hit.row < other.row : hit.column < other.column;
}

std::optional<WorldHit> Caster::earliest(const Shape& shape, Vec2 delta, Touch touch) const {
  std::optional<WorldHit> best;
  double soonest = 1;
  Search search(world, filter, shape, delta, 4 * slop);
  if (touch == Touch::Hits) search.keepSeams();
  while (const Surface* surface = search.next()) {
    const auto hit = cast(shape, delta, surface->shape, touch, slop);
    if (!hit || (surface->oneWay && !landsOn(shape, surface->shape, *hit))) continue;
    if (hit->startedInside && (slop > 0 || surface->oneWay) && dot(hit->normal, delta) >= -slop) continue;
    const WorldHit found{*hit, surface->id, surface->column, surface->row};
    if (!best || prefers(found, *best, delta)) best = found;
    soonest = lesser(soonest, hit->t);
    search.limitTo(soonest);
  }
  if (best) best->t = soonest;
  return best;
}

std::optional<WorldHit> Caster::first(const Shape& shape, Vec2 delta, Touch touch) const {
  auto hit = earliest(shape, delta, touch);
  if (!hit || slop == 0 || !hit->atCorner || shape.radius > 0) return hit;
  // Where two sharp corners meet, the normal may be that of a face buried in a seam. Two short casts, a
  // little to each side, meet the faces that are really there.
  const Vec2 direction = normalize(delta);
  double least = kInfinity;
  for (const double side : {-8, 8}) {
    const Shape beside = shape.moved(delta * hit->t + (perp(direction) * side - direction * 64) * slop);
    const auto face = earliest(beside, direction * (1024 * slop), touch);
    if (!face || face->startedInside || resistanceOf(face->normal, direction) >= least) continue;
    least = resistanceOf(face->normal, direction);
    *hit = {{hit->t, hit->point, face->normal}, face->id, face->column, face->row};
  }
  return hit;
}

}  // namespace gamemath
