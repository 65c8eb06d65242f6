#include "crowds/walls/wall.hpp"

#include "movement/obstacle_search.hpp"

namespace gamemath {
namespace {

/// The first axis that a direction comes to as it turns from +x toward +y.
Vec2 axisAfter(Vec2 v) {
  if (v.x > 0 && v.y >= 0) return {0, 1};
  if (v.y > 0) return {-1, 0};
  return v.x < 0 ? Vec2{0, -1} : Vec2{1, 0};
}

void addRing(WallList& list, const Convex& ring, int id, Layers layers) {
  Buffer<Wall::Side>& sides = list.sides;
  int first = sides.size();
  const auto normalOf = [&](const Corner& corner) {
    return withoutNegativeZero(-perp(rotate(corner.along, ring.turn)));
  };
  Vec2 last = normalOf(ring.corners.back());
  Aabb bounds{{kInfinity, kInfinity}, {-kInfinity, -kInfinity}};
  for (const Corner& corner : ring.corners) {
    const Wall::Side side{rotate(corner.point, ring.turn), normalOf(corner)};
    for (Vec2 axis = axisAfter(last); cross(axis, side.normal) > 0 && dot(axis, last + side.normal) > 0;
         axis = axisAfter(axis))
      sides.push({side.from, axis});
    sides.push(side);
    bounds.include(Aabb{side.from, side.from});
    last = side.normal;
  }
  const int count = sides.size() - first;
  if (!list.walls.empty() && list.walls.back().sideCount == count &&
      std::equal(sides.begin() + first, sides.end(), sides.begin() + first - count)) {
    sides.resize(first);
    first -= count;
  }
  list.walls.push(
      {ring.origin, bounds.grown(ring.radius).moved(ring.origin), ring.radius, layers, id, first, count});
}

}  // namespace

void WallList::add(const Surface& surface, Layers layers, const Aabb& box, Vec2 delta) {
  const ConvexParts parts(surface.shape);
  if (!surface.shape.isConcave()) return addRing(*this, parts.hull(), surface.id, layers);
  forPieces(surface.shape, Shape::rectangle(box), delta, 1.0,
            [&](int piece) { addRing(*this, parts.piece(piece), surface.id, layers); });
}

Interval GrownWall::stretchOf(int side) const {
  const auto placeOf = [&](int at) { return cross(sides_[side].normal, wall_.origin + sides_[at].from); };
  return {placeOf(side), placeOf(after(side))};
}

int GrownWall::sideToward(Vec2 direction) const {
  const auto facing = [&](const Wall::Side& side) { return dot(side.normal, direction); };
  return static_cast<int>(std::ranges::max_element(sides_, sides_ + count_, {}, facing) - sides_);
}

double GrownWall::reachAlong(Vec2 direction) const {
  double reach = -kInfinity;
  for (int side = 0; side < count_; ++side) reach = greater(reach, dot(sides_[side].from, direction));
  return reach + dot(wall_.origin, direction) + wall_.radius;
}

// The sides at a corner face into one quadrant, whose corner of the box it moves by.
Vec2 GrownWall::startOf(int side) const {
  const Vec2 outward = sides_[before(side)].normal + sides_[side].normal;
  return sides_[side].from +
         Vec2{std::copysign(row_.half.x, outward.x), std::copysign(row_.half.y, outward.y)};
}

bool GrownWall::isBeside(int side, Vec2 point, double inset) const {
  const Vec2 normal = sides_[side].normal;
  return cross(normal, point - startOf(side)) > inset && cross(normal, point - startOf(after(side))) < -inset;
}

// The highest side is the nearest, or ends at the nearest corner, unless rounding has let one that is all but
// in line with it win. So it walks on for as long as the point is beyond the next side's end too.
GrownWall::Gap GrownWall::nearestFrom(int side, Vec2 point) const {
  for (int steps = 0;; ++steps) {
    const Vec2 normal = sides_[side].normal;
    const bool early = cross(normal, point - startOf(side)) < 0;
    const int corner = early ? side : after(side);
    const Vec2 away = point - startOf(corner);
    if (!early && cross(normal, away) <= 0) return {heightOver(side, point) - radius_, normal, side};
    side = early ? before(side) : corner;
    const double onward = cross(sides_[side].normal, away);
    if ((early ? onward >= 0 : onward <= 0) || steps == count_) {
      const double distance = length(away);
      return {distance - radius_, away / distance, corner, true};
    }
  }
}

// Without its round corners, the wall is all that is behind every side. A line that enters that beside a
// corner can get further in only through the corner's disc.
GrownWall::Entry GrownWall::entry(Vec2 centre, Vec2 way, double slop, double crack) const {
  const Vec2 point = centre - wall_.origin;
  const auto onSide = [&](int side) {
    const auto [normal, offset] = planeOf(side);
    // In the arithmetic of castOnPlanes.
    const double depth = dot({std::abs(normal.x), std::abs(normal.y)}, row_.half) + row_.radius;
    return Entry{greater(dot(normal, centre) - offset - depth, 0.0) / -dot(normal, way), normal};
  };
  const double grown = radius_ - slop;
  int side = 0;
  Interval within{0, kInfinity};
  for (int k = 0; k < count_; ++k) {
    const double height = heightOver(k, point) - grown;
    const double closing = -dot(sides_[k].normal, way);
    if (height >= 0) {
      if (closing <= 0) return {};
      if (const Entry flat = onSide(k); isBeside(k, point + way * flat.t, grown > 0 ? -crack : slop))
        return flat;
    }
    if (closing < 0) within.max = lesser(within.max, height / closing);
    if (closing <= 0 || height / closing < within.min) continue;
    within.min = height / closing;
    side = k;
  }
  if (within.min >= within.max) return {};
  const Gap met = grown > 0 ? nearestFrom(side, point + way * within.min) : Gap{0, sides_[side].normal, side};
  if (!met.onArc) {
    if (dot(met.normal, way) >= 0) return {};
    // It has grazed a corner, and meets the side when it comes beside it.
    Entry flat = onSide(met.side);
    if (const double along = cross(met.normal, way); along != 0)
      flat.t =
          greater(flat.t, cross(met.normal, startOf(along > 0 ? met.side : after(met.side)) - point) / along);
    if (grown <= 0) flat.place = Entry::Place::SharpCorner;
    return flat;
  }
  const double travel = length(way);
  const Vec2 direction = way / travel;
  const Vec2 toCorner = startOf(met.side) - point;
  if (dot(toCorner, direction) <= 0 || std::abs(cross(direction, toCorner)) >= grown) return {};
  const double distance = greater(discEntry(toCorner, radius_, direction).distance, 0.0);
  return {distance / travel, normalize(direction * distance - toCorner), Entry::Place::Arc};
}

}  // namespace gamemath
