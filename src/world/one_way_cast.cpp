// A one-way surface stops a shape that comes from outside and meets a side that faces up, however slightly.
// Three kinds of contact need more than the normal of a plain cast:
//
// - At the start of the move, or where two sharp corners meet, the normal is one of several. A second cast
//   from a hair higher shows whether the shape is on top.
// - Where two platforms join, each has a corner that the terrain as a whole does not. A shape that is on its
//   way through one must not land on the corner of the next.
// - A concave platform that lets the shape in from below may meet it again further on, from above.
#include "world/one_way_cast.hpp"

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "shapes/convex.hpp"

namespace gamemath {
namespace {

bool hasFace(const Convex& ring, Vec2 normal) {
  const Vec2 along = unrotate(perp(normal), ring.turn);
  const Corner* last = &ring.corners.back();
  for (const Corner& corner : ring.corners) {
    if (!last->seam && last->point != corner.point && largestPart(last->along - along) <= kLeastTurn)
      return true;
    last = &corner;
  }
  return false;
}

bool hasFace(const Shape& shape, Vec2 normal) {
  const ConvexParts parts(shape);
  if (!shape.isConcave()) return hasFace(parts.hull(), normal);
  for (int piece = 0; piece < shape.polygon->pieces.count; ++piece) {
    if (hasFace(parts.piece(piece), normal)) return true;
  }
  return false;
}

struct OneWayCast {
  World& world;
  const Filter& filter;
  const Shape& shape;
  Vec2 delta;
  const Surface& platform;
  Touch touch;
  /// More than any rounding, and far less than anything visible.
  double hair = shape.roundingError().margin() + platform.shape.roundingError().margin();

  [[nodiscard]] bool comesFromAbove(const Hit& hit) const {
    return !hit.startedInside && dot(hit.normal, filter.up) >= kLeastTurn;
  }

  /// The hit, with the normal that the shape would meet if it were a hair higher.
  [[nodiscard]] std::optional<Hit> fromHigher(Hit hit) const {
    const auto higher = cast(shape.moved(filter.up * hair), delta, platform.shape, touch);
    if (!higher || !comesFromAbove(*higher) || (higher->t - hit.t) * -dot(higher->normal, delta) > 2 * hair)
      return std::nullopt;
    hit.normal = higher->normal;
    return hit;
  }

  /// Whether the shape only clips the platform's highest corner from the side, as a round one can.
  [[nodiscard]] bool clipsRim(const Hit& hit) const {
    if (dot(delta, filter.up) < 0) return false;
    return ConvexParts(platform.shape).hull().boundsIn(hit.point, filter.up).max.x <= hair;
  }

  /// Whether the shape is on its way through another platform, which joins this one at the hit.
  [[nodiscard]] bool isAtJoin(const Hit& hit) const {
    const Shape point = Shape::circle(hit.point, 0);
    const Shape arrived = shape.moved(delta * hit.t + hit.normal * hair);
    Search search(world, filter, point, {}, hair);
    search.keepSeams();
    while (const Surface* other = search.next()) {
      if (other->oneWay && nearest(point, other->shape).distance <= hair && intersects(arrived, other->shape))
        return true;
    }
    return false;
  }

  [[nodiscard]] bool stopsAt(const Hit& hit) const {
    return comesFromAbove(hit) &&
           (shape.isPoint() || hasFace(platform.shape, hit.normal) || !(clipsRim(hit) || isAtJoin(hit)));
  }

  /// The first hit on an edge of a concave platform that the shape reaches from outside and above.
  [[nodiscard]] std::optional<Hit> onLaterEdge() const {
    const auto outline = platform.shape.polygon->points();
    Aabb reach = looseBounds(shape).grown(hair);
    reach.include(reach.moved(delta));
    const auto placed = [&](Vec2 point) {
      return platform.shape.position + rotate(point, platform.shape.turn);
    };
    std::optional<Hit> first;
    Vec2 to = placed(outline.back());
    for (const Vec2 point : outline) {
      const Vec2 from = std::exchange(to, placed(point));
      if (!overlaps(reach, Aabb::between(from, to))) continue;
      const auto hit = cast(shape, delta, {Shape::Kind::Capsule, from, to - from}, touch);
      if (hit && (!first || hit->t < first->t) && stopsAt(*hit) &&
          !intersects(shape.moved(delta * hit->t + hit->normal * hair), platform.shape))
        first = hit;
    }
    return first;
  }

  [[nodiscard]] std::optional<Hit> first() const {
    const auto hit = cast(shape, delta, platform.shape, touch);
    if (!hit || stopsAt(*hit)) return hit;
    const bool sharpCorners = hit->atCorner && shape.radius + platform.shape.radius == 0;
    if (hit->startedInside || (sharpCorners && !comesFromAbove(*hit))) {
      const auto onTop = fromHigher(*hit);
      if (onTop && stopsAt({onTop->t, onTop->point, onTop->normal})) return onTop;
    }
    return platform.shape.isConcave() ? onLaterEdge() : std::nullopt;
  }
};

}  // namespace

std::optional<Hit> castOnOneWay(World& world, const Filter& filter, const Shape& shape, Vec2 delta,
                                const Surface& platform, Touch touch) {
  return OneWayCast{world, filter, shape, delta, platform, touch}.first();
}

}  // namespace gamemath
