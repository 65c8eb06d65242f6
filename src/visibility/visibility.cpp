#include "visibility/visibility.hpp"

#include "collision/distance.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

constexpr int kIdBits = 31;
/// A double's exponent and first two binary digits.
constexpr int kDistanceBits = 13;

}  // namespace

void Visibility::addEdge(Vec2 from, Vec2 to) {
  if (!oneWay_ || cross(up_, to - from) > 0) horizon_.add(from, to);
}

/// A quarter circle, as chords. They end on the true tangents, so a shadow is exact however long it is.
void Visibility::addArc(Vec2 centre, double radius, Vec2 normal) {
  constexpr int kChords = 16;
  constexpr Vec2 kChordTurn{0.9951847266721969, 0.0980171403295606};
  const auto faces = [&](Vec2 way) { return dot(way, centre) < -radius; };
  const auto tangent = [&](double side) {
    const double reach = std::sqrt(greater(lengthSq(centre) - radius * radius, 0.0));
    return (centre * -radius + perp(centre) * (side * reach)) / lengthSq(centre);
  };
  for (int chord = 0; chord < kChords; ++chord) {
    Vec2 from = normal;
    Vec2 to = normal = rotate(normal, kChordTurn);
    // From very near, both tangents fall on one chord.
    if (!faces(from) && !faces(to) && !(cross(centre, from) > 0 && cross(centre, to) < 0)) continue;
    if (!faces(from)) from = tangent(1);
    if (!faces(to)) to = tangent(-1);
    addEdge(centre + from * radius, centre + to * radius);
  }
}

void Visibility::addRing(const Convex& ring) {
  const Vec2 offset = ring.origin - origin_;
  const Corner* last = &ring.corners.back();
  Vec2 from = offset + rotate(last->point, ring.turn);
  for (const Corner& corner : ring.corners) {
    const Vec2 to = offset + rotate(corner.point, ring.turn);
    if (ring.radius > 0) {
      // Every round shape has four square corners.
      const Vec2 normal = -perp(rotate(last->along, ring.turn));
      addEdge(from + normal * ring.radius, to + normal * ring.radius);
      addArc(to, ring.radius, normal);
    } else if (!last->seam && cross(to, from) > 0) {
      addEdge(from, to);
    }
    from = to;
    last = &corner;
  }
}

void Visibility::addBox(const Aabb& box) {
  const auto [min, max] = box.moved(-origin_);
  if (min.y > 0) addEdge(min, {max.x, min.y});
  if (max.x < 0) addEdge({max.x, min.y}, max);
  if (max.y < 0) addEdge(max, {min.x, max.y});
  if (min.x > 0) addEdge({min.x, max.y}, min);
}

void Visibility::addShape(const Shape& shape) {
  if (shape.radius > 0 && horizon_.hides(looseBounds(shape))) return;
  const ConvexParts parts(shape);
  if (shape.isConcave()) {
    for (int piece = 0; piece < shape.polygon->pieces.count; ++piece) addRing(parts.piece(piece));
  } else if (!oneWay_ || !contains(shape, origin_)) {
    addRing(parts.hull());
  }
}

// Of a block's four quarters, the one on the origin's side comes first and the opposite one last. So all that
// can hide a block is in the horizon before the block is tried, and the work follows what is seen.
void Visibility::addTiles(const Body& body, int level, int column, int row) {
  const TileMap& map = *body.map;
  const Contents cell = map.contentsAt(level, column, row);
  if ((cell & wantedTiles_) == 0) return;
  const Vec2 corner = body.shape.position;
  const Aabb box = map.boxOf(level, column, row, corner);
  if (distanceSq(box.closestTo(origin_), origin_) > radius_ * radius_) return;

  oneWay_ = isOneWay(body, cell);
  if (level == 0 ? (cell & contents::kFull) != 0 : cell == contents::kSolid && !oneWay_) return addBox(box);
  if (horizon_.hides(box)) return;
  if (level == 0) {
    for (const auto& part : map.partsAt(column, row))
      addShape(part.shape.moved(corner + map.cornerOf(column, row)));
    return;
  }
  const Vec2 middle = corner + map.cornerOf((2 * column + 1) << (level - 1), (2 * row + 1) << (level - 1));
  const int nearest = int(origin_.x > middle.x) + 2 * int(origin_.y > middle.y);
  for (int k = 0; k < 4; ++k)
    addTiles(body, level - 1, 2 * column + (k ^ nearest) % 2, 2 * row + (k ^ nearest) / 2);
}

// Near bodies go first, since they hide the most. The order also fixes the rounding where edges cross, so it
// must not be that of the world's trees.
void Visibility::findBodies(World& world, const Filter& filter) {
  bodies_.clear();
  Search search(world, filter, origin_, radius_);
  while (const Body* body = search.nextBody()) {
    const Vec2 gap = gapBetween(bounds(body->shape), {origin_, origin_});
    const auto roughDistance = std::bit_cast<std::uint64_t>(largestPart(gap)) >> (63 - kDistanceBits);
    bodies_.push(roughDistance << kIdBits | body->id);
  }
  radixSort(bodies_, 0, kIdBits + kDistanceBits, scratch_);
}

const Visibility::Outline& Visibility::from(World& world, const Filter& filter, Vec2 origin, double radius) {
  outline_.x.clear();
  outline_.y.clear();
  if (radius == 0) return outline_;
  Search under(world, filter, Shape::circle(origin, 0));
  under.keepSeams();
  while (const Surface* surface = under.next()) {
    if (!surface->oneWay && contains(surface->shape, origin)) return outline_;
  }

  origin_ = origin;
  radius_ = radius;
  up_ = filter.up;
  wantedTiles_ = filter.wantedTiles();
  horizon_.start(origin, radius);
  findBodies(world, filter);
  for (const std::uint64_t key : bodies_) {
    const Body& body = world.at(static_cast<int>(key % (std::uint64_t{1} << kIdBits)));
    oneWay_ = body.traits.oneWay;
    if (body.map != nullptr)
      addTiles(body, body.map->levels() - 1, 0, 0);
    else
      addShape(body.shape);
  }
  horizon_.trace(outline_.x, outline_.y);
  return outline_;
}

}  // namespace gamemath
