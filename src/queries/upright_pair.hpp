#pragma once

#include "queries/region.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

// The queries between circles and rectangles, which single calls and batches share. Points are left unset.
namespace upright {

inline double distance(const Upright& a, const Upright& b) {
  return greater(length(gapBetween(a.core, b.core)) - (a.radius + b.radius), 0.0);
}

/// For shapes that overlap.
Contact contact(const Shape& a, const Shape& b);

/// An overlap at the start that is no deeper than `slop` counts as touching.
std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop = 0);

}  // namespace upright

}  // namespace gamemath
