#include "navigation/piece.hpp"

namespace gamemath::navigation {
namespace {

/// A point that was put on a rim may be this much of the radius outside it.
constexpr double kRimRounding = 1e-9;

Vec2 nearestOn(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 along = to - from;
  const double reach = dot(point - from, along);
  if (reach <= 0) return from;
  return reach >= lengthSq(along) ? to : from + along * (reach / lengthSq(along));
}

Gap gapOf(Vec2 onLine, Vec2 onSolid) { return {distanceSq(onLine, onSolid), onLine, onSolid}; }

}  // namespace

Gap gapBetween(Vec2 from, Vec2 to, const Piece& piece, const Aabb& cell) {
  const Vec2 a = piece.from;
  const Vec2 b = piece.to;
  if (piece.form == Piece::Form::Cover) return {};
  if (piece.form == Piece::Form::Disc) {
    const double radius = b.x;
    const Vec2 onLine = nearestOn(from, to, a);
    const double apartSq = distanceSq(onLine, a);
    const Vec2 onDisc = apartSq > radius * radius ? lerp(a, onLine, radius / std::sqrt(apartSq)) : onLine;
    const Vec2 inCell = cell.closestTo(onDisc);
    if (inCell == onDisc) return gapOf(onLine, onDisc);
    if (distanceSq(inCell, a) > radius * radius * (1 + kRimRounding)) return {};
    return gapOf(nearestOn(from, to, inCell), inCell);
  }

  Gap least = gapOf(from, nearestOn(a, b, from));
  if (from == to) return least;
  const double before = cross(b - a, from - a);
  const double after = cross(b - a, to - a);
  if ((before > 0) != (after > 0) && (cross(to - from, a - from) > 0) != (cross(to - from, b - from) > 0)) {
    const Vec2 crossing = lerp(from, to, before / (before - after));
    // Two segments of one line can seem to cross, by rounding, wherever they are.
    if (holds(cell.grown(largestPart(cell.size())), {crossing, crossing})) return {0, crossing, crossing};
  }
  // Of two segments that are apart, one's end is nearest to the other.
  for (const Gap gap :
       {gapOf(to, nearestOn(a, b, to)), gapOf(nearestOn(from, to, a), a), gapOf(nearestOn(from, to, b), b)}) {
    if (gap.distanceSq < least.distanceSq) least = gap;
  }
  return least;
}

}  // namespace gamemath::navigation
