#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

/// A convex ring, turned, then placed at `origin`, then grown by `radius`.
struct Convex {
  std::span<const Corner> corners;
  Vec2 origin;
  Vec2 turn;
  double radius = 0;

  /// The bounds as seen from a frame with its own origin and turn.
  [[nodiscard]] Aabb boundsIn(Vec2 frameOrigin, Vec2 frameTurn) const;
};

/// A shape as convex rings. They last as long as this does.
class ConvexParts {
 public:
  explicit ConvexParts(const Shape& shape);
  ConvexParts(const ConvexParts&) = delete;
  ConvexParts& operator=(const ConvexParts&) = delete;

  [[nodiscard]] const Convex& hull() const { return hull_; }
  /// For a concave polygon.
  [[nodiscard]] Convex piece(int index) const;

 private:
  std::span<const Corner> ringOfBox(const Aabb& box);
  std::span<const Corner> ringOfSegment(Vec2 span);

  const Polygon* polygon_;
  Convex hull_;
  // In a union, so that a polygon does not pay for setting them.
  union {
    std::array<Corner, 4> own_;
  };
};

}  // namespace gamemath
