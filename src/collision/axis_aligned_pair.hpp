#pragma once

#include "collision/region.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

// The queries between circles and rectangles, which single calls and batches share. Points are left unset.
namespace axis_aligned {

inline double distance(const AxisAligned& a, const AxisAligned& b) {
  return greater(length(gapBetween(a.core, b.core)) - (a.radius + b.radius), 0.0);
}

/// For shapes that overlap.
Contact contact(const Shape& a, const Shape& b);

/// The same in closed form for two circles, given by their centres and the sum of their radii.
[[gnu::always_inline]] inline Contact contact(F64x2 a, F64x2 b, double reach) {
  const auto squared = [](F64x2 v) { return v[0] * v[0] + v[1] * v[1]; };
  const double gap = std::sqrt(squared(a - b));
  const F64x2 normal = gap > 0 ? (a - b) / gap + 0.0 : F64x2{1, 0};
  const auto overlapsAt = [&](double depth) { return squared(a + normal * depth - b) < reach * reach; };
  // About one rounding of the pushed centre, and of the squares that are compared.
  double step = kEpsilon * (std::abs(a[0]) + std::abs(a[1]) + 4 * reach);
  // Half of all pushes need one step, so that one is taken without a branch.
  double depth = reach - gap;
  const F64x2 squares = (a + normal * depth - b) * (a + normal * depth - b);
  const I64x2 isShort = squares + F64x2{squares[1], squares[0]} < reach * reach;
  depth += std::bit_cast<F64x2>(std::bit_cast<I64x2>(splat(step)) & isShort)[0];
  for (; overlapsAt(depth); step *= 2) depth += step;
  return {depth, {normal[0], normal[1]}};
}

/// An overlap at the start that is no deeper than `slop` counts as touching.
std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop = 0);

}  // namespace axis_aligned

}  // namespace gamemath
