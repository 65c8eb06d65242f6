#pragma once

#include <algorithm>
#include <optional>

#include "math/scalar.hpp"
#include "math/vec2.hpp"
#include "support/block.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// A stretch of a path, as a cubic in the distance past its start.
struct PathSpan {
  double start = 0;
  std::array<Vec2, 4> terms;

  [[nodiscard]] Vec2 pointAt(double along) const {
    const auto term = [&](int power) { return load<F64x2>(&terms[power]); };
    const F64x2 point = term(0) + (term(1) + (term(2) + term(3) * along) * along) * along;
    return {point[0], point[1]};
  }

  [[nodiscard]] Vec2 velocityAt(double along) const {
    return terms[1] + (terms[2] * 2 + terms[3] * (3 * along)) * along;
  }
};

/// The header of a Block that holds a curve, looked up by distance.
struct Path {
  double length = 0;
  double bucketsPerUnit = 0;
  /// The last span is only the end point, and a sentinel follows it.
  Extent<PathSpan> spans;
  /// For even steps of distance, a span that starts no later.
  Extent<int> buckets;
  bool closed = false;

  struct Cursor {
    const PathSpan* span;
    double along;

    [[nodiscard]] Vec2 point() const { return span->pointAt(along); }
    [[nodiscard]] Vec2 tangent() const { return normalize(span->velocityAt(along)); }
  };

  [[nodiscard]] int bucketOf(double distance) const { return truncate(distance * bucketsPerUnit); }

  [[nodiscard]] [[gnu::always_inline]] Cursor cursorAt(double distance) const {
    const PathSpan* first = spans.in(this);
    if (!(distance >= 0 && distance < length)) {
      distance = closed ? wrap(distance, 0, length) : clamp(distance, 0, length);
      if (std::isnan(distance)) return {first, distance};
    }
    const int* bucket = buckets.in(this) + bucketOf(distance);
    const PathSpan* span = first + bucket[0];
    span += static_cast<int>(span[1].start <= distance);
    if (span[1].start <= distance) [[unlikely]]
      span = std::ranges::upper_bound(span, first + bucket[1] + 1, distance, {}, &PathSpan::start) - 1;
    return {span, distance - span->start};
  }

  /// The distance along the path of its point nearest to `point`.
  [[nodiscard]] double distanceAlong(Vec2 point) const;

  /// Where a shot first meets a follower that is now at `distance`. It waits at the end of an open path.
  [[nodiscard]] std::optional<Vec2> aimAhead(Vec2 shooter, double speed, double distance,
                                             double pathSpeed) const;
};

}  // namespace gamemath
