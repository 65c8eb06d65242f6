#include "visibility/visibility.hpp"

#include "collision/distance.hpp"

namespace gamemath {

void Visibility::addEdge(Vec2 from, Vec2 to) {
  if (!oneWay_ || to.x > from.x) horizon_.add(from, to);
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
  horizon_.start(origin, radius);
  Search search(world, filter, origin, radius);
  search.skipTilesBehind(horizon_);
  while (const Surface* surface = search.next()) {
    oneWay_ = surface->oneWay;
    if (oneWay_ && contains(surface->shape, origin)) continue;
    const ConvexParts parts(surface->shape);
    const int pieces = surface->shape.isConcave() ? surface->shape.polygon->pieces.count : 0;
    if (pieces == 0) addRing(parts.hull());
    for (int piece = 0; piece < pieces; ++piece) addRing(parts.piece(piece));
  }
  horizon_.trace(outline_.x, outline_.y);
  return outline_;
}

}  // namespace gamemath
