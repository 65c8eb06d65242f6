#include "collision/contact.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/cast.hpp"
#include "collision/convex_overlap.hpp"
#include "collision/distance.hpp"
#include "collision/escape.hpp"
#include "collision/piece_pairs.hpp"
#include "collision/round_box.hpp"

namespace gamemath {
namespace {

bool areFarApart(const Shape& a, const Shape& b) { return areApart(boundingDisc(a), boundingDisc(b)); }

std::optional<Separation> firstOverlap(const Shape& a, const Shape& b) {
  const double tolerance = touchTolerance(a, b);
  if (!a.isConcave() && !b.isConcave())
    return convexOverlap(ConvexParts(a).hull(), ConvexParts(b).hull(), tolerance);
  for (PiecePairs pairs(a, b, tolerance); pairs.advance();) {
    if (const auto found = convexOverlap(pairs.first(), pairs.second(), tolerance)) return found;
  }
  return std::nullopt;
}

struct OneSolid final : Escape::Solids {
  explicit OneSolid(const Shape& only) : solid(only) {}
  void offer(const Shape& /*shape*/, Escape& escape) override { escape.meet(solid); }

  const Shape& solid;
};

/// The push that parts the hulls always works, so the search only has to beat it.
Vec2 concavePush(const Shape& a, const Shape& b) {
  const double tolerance = touchTolerance(a, b);
  const Separation hulls = Minkowski(ConvexParts(a).hull(), ConvexParts(b).hull(), tolerance).separation({});
  OneSolid solid(b);
  if (const auto push = Escape().find(a, solid, {-hulls.gap})) return *push;
  // If the search was cut short, the hulls may leave a gap. Coming back along the push closes it.
  const Vec2 push = hulls.normal * -hulls.gap;
  const auto back = cast(a.moved(push), -push, b, Touch::Misses, tolerance);
  if (!back || back->t == 0) return push;
  const Vec2 shorter = push * (1 - back->t + kPushClearance * tolerance / dot(back->normal, push));
  return lengthSq(shorter) < lengthSq(push) && !intersects(a.moved(shorter), b) ? shorter : push;
}

/// The push belongs to no one pair of pieces, so its point is where the shapes touch after it.
Contact concaveContact(const Shape& a, const Shape& b, Vec2 push) {
  const double depth = length(push);
  assert(depth > 0);
  return {depth, withoutNegativeZero(push / depth), nearest(a.moved(push), b).pointB};
}

}  // namespace

bool intersects(const Shape& a, const Shape& b) {
  if (a.isAxisAligned() && b.isAxisAligned()) return overlaps(a.axisAligned(), b.axisAligned());
  return !areFarApart(a, b) && (precedes(a, b) ? firstOverlap(b, a) : firstOverlap(a, b)).has_value();
}

std::optional<Contact> contact(const Shape& a, const Shape& b) {
  if (a.isAxisAligned() && b.isAxisAligned()) {
    if (!intersects(a, b)) return std::nullopt;
    Contact result = axis_aligned::contact(a, b);
    result.point = RoundBox(a, b, 0).pointOf({}, result.normal);
    return result;
  }
  if (areFarApart(a, b)) return std::nullopt;
  // Both orders are worked out in the same one, so that swapping the shapes exactly flips the normal.
  const bool swapped = precedes(a, b);
  const Shape& first = swapped ? b : a;
  const Shape& second = swapped ? a : b;
  const auto overlap = firstOverlap(first, second);
  if (!overlap) return std::nullopt;
  if (a.isConcave() || b.isConcave()) {
    const Vec2 push = concavePush(first, second);
    return concaveContact(a, b, swapped ? -push : push);
  }
  return Contact{-overlap->gap, withoutNegativeZero(swapped ? -overlap->normal : overlap->normal),
                 swapped ? overlap->point + overlap->normal * overlap->gap : overlap->point};
}

}  // namespace gamemath
