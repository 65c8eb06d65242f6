#pragma once

#include <cmath>
#include <limits>
#include <numbers>

namespace gamemath {

constexpr double kPi = std::numbers::pi;
constexpr double kTurn = 2 * kPi;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Vec2 {
  double x = 0;
  double y = 0;

  friend bool operator==(Vec2, Vec2) = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
inline Vec2 operator*(Vec2 v, double s) { return {v.x * s, v.y * s}; }
inline Vec2 operator/(Vec2 v, double s) { return {v.x / s, v.y / s}; }

inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double lengthSq(Vec2 v) { return dot(v, v); }
inline double length(Vec2 v) { return std::sqrt(lengthSq(v)); }
inline double distanceSq(Vec2 a, Vec2 b) { return lengthSq(b - a); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }
inline Vec2 lerp(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }

/// A quarter turn, from +x toward +y.
inline Vec2 perp(Vec2 v) { return {-v.y, v.x}; }

inline Vec2 normalize(Vec2 v) {
  const double size = length(v);
  return size == 0 ? Vec2{} : v / size;
}

inline Vec2 withLength(Vec2 v, double size) { return normalize(v) * size; }
inline Vec2 limit(Vec2 v, double max) { return length(v) > max ? withLength(v, max) : v; }
inline Vec2 reflect(Vec2 v, Vec2 unitNormal) { return v - unitNormal * (2 * dot(v, unitNormal)); }

inline Vec2 projectOnto(Vec2 v, Vec2 axis) {
  const double axisSq = lengthSq(axis);
  return axisSq == 0 ? Vec2{} : axis * (dot(v, axis) / axisSq);
}

inline Vec2 moveToward(Vec2 from, Vec2 target, double step) {
  const double gap = distance(from, target);
  return gap <= step || gap == 0 ? target : lerp(from, target, step / gap);
}

inline bool equals(Vec2 a, Vec2 b, double epsilon) {
  return a == b || (std::abs(a.x - b.x) <= epsilon && std::abs(a.y - b.y) <= epsilon);
}

inline Vec2 fromAngle(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// Turns `v` by the angle of the unit vector `turn`.
inline Vec2 rotate(Vec2 v, Vec2 turn) { return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x}; }
inline Vec2 rotate(Vec2 v, double angle) { return rotate(v, fromAngle(angle)); }

inline Vec2 unrotate(Vec2 v, Vec2 turn) { return rotate(v, Vec2{turn.x, -turn.y}); }

inline double angle(Vec2 v) { return std::atan2(v.y, v.x); }

/// Adding 0 turns -0 into 0, which would otherwise make half a turn out of no turn.
inline double signedAngle(Vec2 from, Vec2 to) {
  return std::atan2(cross(from, to) + 0.0, dot(from, to) + 0.0);
}

}  // namespace gamemath
