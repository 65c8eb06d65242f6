#include "collision/axis_aligned_pair.hpp"

#include "collision/round_box.hpp"

namespace gamemath::axis_aligned {
namespace {

[[gnu::always_inline]] inline bool overlapsAfter(const Shape& a, Vec2 shift, const Shape& b) {
  return overlaps(a.moved(shift).axisAligned(), b.axisAligned());
}

}  // namespace

Contact contact(const Shape& a, const Shape& b) {
  if (a.kind == Shape::Kind::Circle && b.kind == Shape::Kind::Circle)
    return contact(F64x2{a.position.x, a.position.y}, F64x2{b.position.x, b.position.y}, a.radius + b.radius);
  const double tolerance = touchTolerance(a, b);
  const Separation apart = RoundBox(a, b, tolerance).separation({});
  Contact result{greater(-apart.gap, 0.0), withoutNegativeZero(apart.normal)};
  // The push must separate as the caller will round it.
  double step = kFirstPushStep * tolerance + std::numeric_limits<double>::min();
  for (; overlapsAfter(a, result.normal * result.depth, b); step *= 2) result.depth += step;
  return result;
}

std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop) {
  const double tolerance = touchTolerance(a, b) + slop;
  const RoundBox region(a, b, tolerance);
  const Separation start = region.separation({});
  const bool ray = touch == Touch::Hits;
  if (ray ? start.gap <= 0 : (slop > 0 ? start.gap < -tolerance : overlapsAfter(a, {}, b))) {
    return Hit{.normal = withoutNegativeZero(start.normal), .startedInside = true};
  }
  auto hit = castInto(region, start, delta, touch, tolerance);
  if (hit && !ray)
    backOff(*hit, delta, tolerance - slop, [&](Vec2 shift) { return overlapsAfter(a, shift, b); });
  return hit;
}

}  // namespace gamemath::axis_aligned
