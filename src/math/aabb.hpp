#pragma once

#include "math/vec2.hpp"
#include "support/simd.hpp"

namespace gamemath {

// Through SIMD, where a choice between doubles needs no branch.
inline Vec2 lesser(Vec2 a, Vec2 b) {
  const F64x2 both = lesser(F64x2{a.x, a.y}, F64x2{b.x, b.y});
  return {both[0], both[1]};
}
inline Vec2 greater(Vec2 a, Vec2 b) {
  const F64x2 both = greater(F64x2{a.x, a.y}, F64x2{b.x, b.y});
  return {both[0], both[1]};
}
inline double largestPart(Vec2 v) { return greater(std::abs(v.x), std::abs(v.y)); }

/// An axis-aligned box, empty by default.
struct Aabb {
  Vec2 min{kInfinity, kInfinity};
  Vec2 max{-kInfinity, -kInfinity};

  static Aabb between(Vec2 a, Vec2 b) { return {lesser(a, b), greater(a, b)}; }

  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 centre() const { return min * 0.5 + max * 0.5; }
  [[nodiscard]] Vec2 closestTo(Vec2 point) const { return lesser(greater(point, min), max); }
  [[nodiscard]] Aabb grown(double margin) const {
    return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
  }

  [[nodiscard]] Aabb moved(Vec2 by) const { return {min + by, max + by}; }

  friend bool operator==(const Aabb&, const Aabb&) = default;

  void include(Vec2 point) { include({point, point}); }
  void include(const Aabb& other) {
    min = lesser(min, other.min);
    max = greater(max, other.max);
  }
};

/// Strict on all four sides.
inline bool overlaps(const Aabb& a, const Aabb& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

inline bool holds(const Aabb& outer, const Aabb& inner) {
  return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
         inner.max.y <= outer.max.y;
}

/// Along each axis, the middle of what the boxes share, or of the gap between them.
inline Vec2 middleBetween(const Aabb& a, const Aabb& b) {
  return Aabb{greater(a.min, b.min), lesser(a.max, b.max)}.centre();
}

/// How far apart the boxes are along each axis; 0 where they are not.
inline Vec2 gapBetween(const Aabb& a, const Aabb& b) {
  return greater(greater(a.min - b.max, b.min - a.max), Vec2{});
}

}  // namespace gamemath
