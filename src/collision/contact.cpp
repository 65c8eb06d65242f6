#include "collision/contact.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/cast.hpp"
#include "collision/escape.hpp"
#include "collision/piece_pairs.hpp"
#include "collision/round_box.hpp"

namespace gamemath {
namespace {

/// Whether discs about the two centroids show that the shapes are apart. An overlap that rounding
/// could hide from this is too shallow to count.
bool areFarApart(const Shape& a, const Shape& b) {
  const auto spreadOf = [](const Shape& shape) {
    return shape.polygon != nullptr ? shape.polygon->spread : length(shape.size) / 2 + shape.radius;
  };

  const double reach = spreadOf(a) + spreadOf(b);
  return distanceSq(centroid(a), centroid(b)) > reach * reach;
}

std::optional<Separation> firstOverlap(const Shape& a, const Shape& b) {
  const double tolerance = touchTolerance(a, b);

  if (!a.isConcave() && !b.isConcave())
    return Minkowski(ConvexParts(a).hull(), ConvexParts(b).hull(), tolerance).overlap();
  PiecePairs pairs(a, b, tolerance);
  while (const auto region = pairs.next()) {
    if (const auto found = region->overlap()) return found;
  }
  return std::nullopt;
}

/// The push that parts the hulls always works, so the search only has to beat it.
Vec2 concavePush(const Shape& a, const Shape& b) {
  const double tolerance = touchTolerance(a, b);
  const Separation hulls = Minkowski(ConvexParts(a).hull(), ConvexParts(b).hull(), tolerance).separation({});
  const Vec2 push = escape(a, {&b, 1}, -hulls.gap).value_or(hulls.normal * -hulls.gap);
  // The hulls, or the tangent of a round corner, may leave a gap. Coming back along the push closes it.
  const auto back = cast(a.moved(push), -push, b, Touch::Misses, tolerance);
  if (!back || back->t == 0) return push;
  const Vec2 shorter = push * (1 - back->t + 4 * tolerance / -dot(back->normal, -push));
  return lengthSq(shorter) < lengthSq(push) && !intersects(a.moved(shorter), b) ? shorter : push;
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
  const bool swapped = precedes(a, b);
  const Shape& first = swapped ? b : a;
  const Shape& second = swapped ? a : b;
  const auto overlap = firstOverlap(first, second);
  if (!overlap) return std::nullopt;
  Contact result{-overlap->gap, overlap->normal,
                 swapped ? overlap->point + overlap->normal * overlap->gap : overlap->point};
  if (a.isConcave() || b.isConcave()) {
    const Vec2 push = concavePush(first, second);
    result.depth = length(push);
    result.normal = push / result.depth;
  }
  result.normal = withoutNegativeZero(swapped ? -result.normal : result.normal);
  return result;
}

}  // namespace gamemath
