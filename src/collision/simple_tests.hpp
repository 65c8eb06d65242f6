#pragma once

#include <optional>

#include "math/aabb.hpp"

namespace gamemath {

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct Edges {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

inline bool aabbOverlap(const Rect& a, const Rect& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

inline bool pointInCircle(double px, double py, double cx, double cy, double r) {
  return lengthSq({px - cx, py - cy}) < r * r;
}

inline bool circleOverlap(double x1, double y1, double r1, double x2, double y2, double r2) {
  return pointInCircle(x1, y1, x2, y2, r1 + r2);
}

/// The point of `start`..`start + size` that is closest to `value`. The size may be negative.
inline double closestAlong(double value, double start, double size) {
  const double min = size < 0 ? start + size : start;
  const double max = size < 0 ? start : start + size;
  return value <= max ? greater(value, min) : max;
}

inline bool pointInRect(double px, double py, double rx, double ry, double rw, double rh) {
  return (rw < 0 ? px >= rx + rw && px <= rx : px >= rx && px <= rx + rw) &&
         (rh < 0 ? py >= ry + rh && py <= ry : py >= ry && py <= ry + rh);
}

inline bool circleRectOverlap(double cx, double cy, double cr, double rx, double ry, double rw, double rh) {
  return pointInCircle(closestAlong(cx, rx, rw), closestAlong(cy, ry, rh), cx, cy, cr);
}

inline bool overlap(const Edges& a, const Edges& b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// Where two segments cross, ends included; nothing if they miss or are parallel.
std::optional<Vec2> lineIntercept(Vec2 fromA, Vec2 toA, Vec2 fromB, Vec2 toB);

}  // namespace gamemath
