#include "collision/cast.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/contact.hpp"
#include "collision/piece_pairs.hpp"
#include "collision/round_box.hpp"
#include "math/band.hpp"
#include "shapes/rounded_boxes.hpp"

namespace gamemath {
namespace {

std::optional<Hit> castAxisAligned(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop) {
  auto hit = axis_aligned::cast(a, delta, b, touch, slop);
  if (!hit) return hit;
  const RoundBox region(a, b, touchTolerance(a, b) + slop);
  hit->point = region.pointOf(delta * hit->t, hit->normal);
  hit->atCorner = !hit->startedInside && region.separation(delta * hit->t).atCorner;
  return hit;
}

bool passesBeside(const Shape& a, Vec2 delta, const Shape& b, double slop) {
  if (b.polygon != nullptr) return false;
  const auto [centre, radius] = boundingDisc(a);
  return Band::along(roundedBoxOf(b)).isMissedBy(centre, radius + slop, delta);
}

/// The earliest hit among the pairs of convex pieces. Each hit shortens the search for the rest.
std::optional<Hit> castPieces(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop) {
  if (passesBeside(a, delta, b, slop)) return std::nullopt;
  const bool ray = touch == Touch::Hits;
  const double tolerance = touchTolerance(a, b) + slop;
  if (const auto push = slop == 0 && (!ray || b.isConcave()) ? contact(a, b) : std::nullopt)
    return Hit{0, push->point, push->normal, true};
  std::optional<Hit> first;
  PiecePairs pairs(a, b, tolerance, Probe::Kind::Cast, delta);
  while (pairs.advance(first ? first->t : 1)) {
    const Minkowski region = pairs.region();
    const Separation start = region.separation({});
    if (ray ? start.gap <= tolerance : slop > 0 && start.gap < -tolerance)
      return Hit{0, start.point, withoutNegativeZero(start.normal), true};
    auto hit = castInto(region, start, delta, touch, tolerance);
    if (!hit) continue;
    const Separation end = region.separation(delta * hit->t);
    hit->point = end.point;
    hit->atCorner = end.atCorner;
    if (!first || beats(*hit, *first, delta, tolerance)) first = hit;
  }
  if (first && !ray && slop == 0)
    backOff(*first, delta, tolerance, [&](Vec2 shift) { return intersects(a.moved(shift), b); });
  return first;
}

}  // namespace

std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop) {
  auto hit = a.isAxisAligned() && b.isAxisAligned() ? castAxisAligned(a, delta, b, touch, slop)
                                                    : castPieces(a, delta, b, touch, slop);
  if (hit && hit->startedInside && touch == Touch::Hits) hit->point = a.position;
  return hit;
}

}  // namespace gamemath
