#include "collision/distance.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/piece_pairs.hpp"

namespace gamemath {
namespace {

/// A point of both shapes, which touch or overlap. If their cores overlap, the origin lies in a triangle of
/// the region's corners. Each corner is a point of the second shape less one of the first, so the weights
/// that blend the corners into the origin blend both shapes' points into the same point.
Vec2 sharedPoint(const Minkowski& region, const Separation& apart, const Shape& b, double tolerance) {
  // Cores that only touch need no blend, and along parallel edges its triangle would be all rounding.
  const double coreGap = apart.gap + region.radius();
  if (coreGap >= -tolerance) return apart.point - apart.normal * lesser(b.radius, greater(-apart.gap, 0.0));
  const auto edges = region.edges();
  for (std::size_t k = 1; k + 1 < edges.size(); ++k) {
    const Vec2 first = edges[k].from - edges[0].from;
    const Vec2 second = edges[k + 1].from - edges[0].from;
    const double whole = cross(first, second);
    const double firstShare = cross(second, edges[0].from) / whole;
    if (!(whole > 0 && firstShare >= 0)) continue;
    const double secondShare = clamp(cross(edges[0].from, first) / whole, 0, 1 - lesser(firstShare, 1.0));
    return b.origin() + (lerp(edges[0].onSecond, edges[k].onSecond, lesser(firstShare, 1.0)) +
                         (edges[k + 1].onSecond - edges[0].onSecond) * secondShare);
  }
  return apart.point;
}

Nearest nearestAxisAligned(const Shape& a, const Shape& b) {
  const Aabb first = a.axisAligned().core;
  const Aabb second = b.axisAligned().core;
  const Vec2 middle = middleBetween(first, second);
  const Vec2 coreA = first.closestTo(middle);
  const Vec2 coreB = second.closestTo(middle);
  const Vec2 pointB = moveToward(coreB, coreA, b.radius);
  const double gap = axis_aligned::distance(a.axisAligned(), b.axisAligned());
  return {gap, gap > 0 ? moveToward(coreA, coreB, a.radius) : pointB, pointB};
}

}  // namespace

Nearest nearest(const Shape& a, const Shape& b) {
  if (a.isAxisAligned() && b.isAxisAligned()) return nearestAxisAligned(a, b);
  const double tolerance = touchTolerance(a, b);
  Nearest best{kInfinity};
  PiecePairs pairs(a, b, tolerance, Probe::Kind::Nearest);
  while (pairs.advance(best.distance)) {
    const Minkowski region = pairs.region();
    const Separation apart = region.separation({});
    if (apart.gap <= tolerance) {
      const Vec2 shared = sharedPoint(region, apart, b, tolerance);
      return {0, shared, shared};
    }
    if (apart.gap < best.distance) best = {apart.gap, apart.point + apart.normal * apart.gap, apart.point};
  }
  return best;
}

bool contains(const Shape& shape, Vec2 point) {
  return nearest(Shape::circle(point, 0), shape).distance == 0;
}

Vec2 closestPoint(const Shape& shape, Vec2 point) {
  const Nearest found = nearest(Shape::circle(point, 0), shape);
  return found.distance == 0 ? point : found.pointB;
}

}  // namespace gamemath
