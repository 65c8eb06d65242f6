#pragma once

// Outlines for tests, and brute-force geometry on them that shares nothing with the core.

#include <vector>

#include "host.hpp"
#include "shapes/polygon_builder.hpp"
#include "shapes/shape.hpp"

namespace gamemath::testing {

using Outline = std::vector<Vec2>;

/// Points around the origin, so the outline never crosses itself. With `inner` 1 it is convex.
inline Outline star(Dice& dice, int count, double size, double inner = 0.2) {
  Outline outline;
  for (int k = 0; k < count; ++k)
    outline.push_back(fromAngle(kTurn * (k + dice.between(0, 0.8)) / count) *
                      (size * dice.between(inner, 1)));
  return outline;
}

/// The shape lasts until the builder's next use.
inline Shape polygonOf(PolygonBuilder& builder, std::span<const Vec2> outline, Vec2 position = {},
                       double rotation = 0) {
  return {Shape::Kind::Polygon,
          position,
          {},
          0,
          fromAngle(rotation),
          &headerOf<Polygon>(builder.fromOutline(outline))};
}

inline double shoelace(std::span<const Vec2> outline) {
  double twice = 0;
  for (std::size_t k = 0; k < outline.size(); ++k)
    twice += cross(outline[k], outline[(k + 1) % outline.size()]);
  return std::abs(twice) / 2;
}

inline double distanceToOutline(std::span<const Vec2> outline, Vec2 point) {
  double least = kInfinity;
  for (std::size_t k = 0; k < outline.size(); ++k) {
    const Vec2 edge = outline[(k + 1) % outline.size()] - outline[k];
    const double share = lengthSq(edge) > 0 ? dot(point - outline[k], edge) / lengthSq(edge) : 0;
    least = std::min(least, distance(point, outline[k] + edge * std::clamp(share, 0.0, 1.0)));
  }
  return least;
}

inline bool windsAround(std::span<const Vec2> outline, Vec2 point) {
  double turned = 0;
  for (std::size_t k = 0; k < outline.size(); ++k)
    turned += signedAngle(outline[k] - point, outline[(k + 1) % outline.size()] - point);
  return std::abs(turned) > kPi;
}

}  // namespace gamemath::testing
