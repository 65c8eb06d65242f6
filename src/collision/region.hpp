#pragma once

#include <optional>

#include "math/scalar.hpp"
#include "math/tolerance.hpp"

namespace gamemath {

// Take two convex shapes, and mark every shift of the first that makes it overlap the second. The marks fill
// a convex region, their Minkowski difference: the second shape, grown by the first turned half round.
//
//       shapes                      shifts
//                                .---------.
//     .-.    +-----+             |         |
//    ( a )   |  b  |         o   | region  |        o is no shift, the origin
//     '-'    +-----+             |         |
//                                '---------'
//
// That makes each query about two shapes one about a point or a line and the region. They overlap if the
// origin is inside it. The way from the origin to the nearest of its boundary is the shortest push, or the
// gap. A sweep is a ray from the origin. There are two kinds of region, RoundBox and Minkowski, and both
// have these members:
//
//   Separation separation(Vec2 shift)   how the shapes stand once the first has moved by `shift`
//   Interval extentAlong(Vec2 axis)     the region's shadow on a unit axis
//   Entry entry(Vec2 direction)         where the line through no shift first meets it; it must meet it

struct Separation {
  /// Negative in an overlap.
  double gap = 0;
  /// From the second shape to the first.
  Vec2 normal;
  /// On the second shape's surface.
  Vec2 point;
  /// Two corners meet, so this normal is one of many.
  bool atCorner = false;
};

struct Interval {
  double min = 0;
  double max = 0;
};

struct Entry {
  /// Negative if behind the start.
  double distance = kInfinity;
  Vec2 normal;
};

struct Contact {
  double depth = 0;
  Vec2 normal;
  Vec2 point;
};

struct Hit {
  double t = 0;
  Vec2 point;
  Vec2 normal;
  bool startedInside = false;
  bool atCorner = false;
};

/// Whether a cast that only touches a shape hits it.
enum class Touch : std::uint8_t { Misses, Hits };

/// Users compare results with deepEqual, which tells -0 from 0.
inline Vec2 withoutNegativeZero(Vec2 v) { return v + Vec2{}; }

/// Where the line through the origin enters the disc about `centre`, or comes nearest to it.
inline Entry discEntry(Vec2 centre, double radius, Vec2 direction) {
  const double aside = cross(direction, centre);
  const double before = std::sqrt(greater((radius - aside) * (radius + aside), 0.0));
  return {dot(direction, centre) - before, normalize(direction * -before - perp(direction) * aside)};
}

/// The first hit of a move that does not start in an overlap; its point is left unset.
template <class Region>
std::optional<Hit> castInto(const Region& region, const Separation& start, Vec2 delta, Touch touch,
                            double tolerance) {
  const double travel = length(delta);
  if (travel == 0) return std::nullopt;
  const Vec2 direction = delta / travel;
  const bool ray = touch == Touch::Hits;
  // The region must lie on both sides of the line of travel. A ray may graze it, but a sweep must cut in.
  const double leastDepth = ray ? -tolerance : tolerance;
  const Interval aside = region.extentAlong(perp(direction));
  if (!(-aside.min >= leastDepth && aside.max >= leastDepth) || (!ray && aside.min == aside.max))
    return std::nullopt;

  // From a touch, the entry is the start itself, and only the direction decides.
  const bool touching = start.gap <= tolerance;
  const Entry entry = touching ? Entry{0, start.normal} : region.entry(direction);
  const double closing = -dot(entry.normal, delta);
  if (!(entry.distance >= 0) || (touching && ray && closing < 0) || (!ray && closing <= tolerance))
    return std::nullopt;
  double t = entry.distance / travel;
  // A move that ends within the tolerance of the region has arrived.
  if (t > 1 && (ray ? entry.distance - travel : (t - 1) * closing) > tolerance) return std::nullopt;

  if (!ray) {
    // Something flat cannot overlap a flat wall, so it stops just short, where its side is still known.
    const Interval across = region.extentAlong(entry.normal);
    if (across.max - across.min <= tolerance) {
      if (touching) return std::nullopt;
      t = greater(t - kFlatClearance * tolerance / closing, 0.0);
    }
  }
  return Hit{.t = lesser(t, 1.0), .normal = withoutNegativeZero(entry.normal)};
}

/// Lowers a hit's t until the move, as the caller will round it, ends outside the other shape.
template <class OverlapsAt>
void backOff(Hit& hit, Vec2 delta, double tolerance, OverlapsAt overlapsAt) {
  double step = greater(kFirstBackOffStep * tolerance / -dot(hit.normal, delta), kEpsilon * hit.t);
  for (; hit.t > 0 && overlapsAt(delta * hit.t); step *= 2) hit.t = greater(0.0, hit.t - step);
}

}  // namespace gamemath
