#pragma once

#include "collision/region.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// The first hit of `a` on `b` as it moves by `delta`. Overlaps and ledges within `slop` are ignored.
std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch, double slop = 0);

inline std::optional<Hit> sweep(const Shape& a, Vec2 delta, const Shape& b) {
  return cast(a, delta, b, Touch::Misses);
}

inline std::optional<Hit> raycast(Vec2 from, Vec2 to, const Shape& shape) {
  return cast(Shape::circle(from, 0), to - from, shape, Touch::Hits);
}

/// Whether `hit` is the better to report. Of two at one place, as on a seam, a face beats a corner.
inline bool beats(const Hit& hit, const Hit& other, Vec2 delta, double tolerance) {
  if (hit.atCorner == other.atCorner) return hit.t < other.t;
  const Hit& face = hit.atCorner ? other : hit;
  const double lead = (face.t - (hit.atCorner ? hit : other).t) * -dot(face.normal, delta);
  return (lead <= tolerance) != hit.atCorner;
}

}  // namespace gamemath
