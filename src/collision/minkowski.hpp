#pragma once

#include "collision/region.hpp"
#include "shapes/convex.hpp"

namespace gamemath {

/// The region of any two convex shapes: a ring of both shapes' edges, grown by both radii. See region.hpp.
class Minkowski {
 public:
  struct Edge {
    Vec2 from;
    Vec2 along;
    /// Where the edge begins on the second shape, relative to its origin.
    Vec2 onSecond;
    bool ofSecond;
    bool seam;

    [[nodiscard]] Vec2 normal() const { return -perp(along); }
    /// Positive outside.
    [[nodiscard]] double heightOf(Vec2 point) const { return cross(point - from, along); }
  };

  Minkowski(const Convex& a, const Convex& b, double tolerance);

  /// The first is repeated just past the end.
  [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
  [[nodiscard]] double radius() const { return radius_; }

  [[nodiscard]] Separation separation(Vec2 shift) const;
  /// The separation, if it is an overlap.
  [[nodiscard]] std::optional<Separation> overlap(Vec2 shift = {}) const;
  [[nodiscard]] Interval extentAlong(Vec2 axis) const;
  [[nodiscard]] Entry entry(Vec2 direction) const;

 private:
  /// A ring of more edges is on the heap.
  static constexpr int kUsualEdges = 24;

  SmallBuffer<Edge, kUsualEdges + 1> store_;
  std::span<const Edge> edges_;
  double radius_;
  double tolerance_;
  Vec2 secondOrigin_;
  double secondRadius_;
};

}  // namespace gamemath
