#pragma once

#include <limits>
#include <span>

#include "columns/row_quad.hpp"

// Signed gaps between four rows and one shape, in floats. A gap is negative in an overlap, and but for
// rounding it is never further from 0 than the true distance or depth.
namespace gamemath::row_gaps {

struct Points {
  F32x4 x;
  F32x4 y;
};

inline F32x4 lengthSq(F32x4 x, F32x4 y) { return x * x + y * y; }

/// From points to boxes about the origin, squared; 0 inside.
inline F32x4 distanceSqToBox(Points points, F32x4 halfWidth, F32x4 halfHeight) {
  return lengthSq(greater(magnitude(points.x) - halfWidth, F32x4{}),
                  greater(magnitude(points.y) - halfHeight, F32x4{}));
}

/// The gap between rows and a circle or a rectangle: that of a point to their sum, a box with round corners.
struct AxisAlignedGap {
  float x, y, halfWidth, halfHeight, radius;
  bool roundRows;

  F32x4 operator()(const RowQuad& rows) const {
    const F32x4 outX = magnitude(rows.x - x) - (roundRows ? splat(halfWidth) : halfWidth + rows.halfWidth);
    const F32x4 outY = magnitude(rows.y - y) - (roundRows ? splat(halfHeight) : halfHeight + rows.halfHeight);
    const F32x4 outside = squareRoot(lengthSq(greater(outX, F32x4{}), greater(outY, F32x4{})));
    return outside + lesser(greater(outX, outY), F32x4{}) -
           (roundRows ? radius + rows.halfWidth : splat(radius));
  }
};

/// One side of an outline.
class Edge {
 public:
  Edge(F32x2 from, F32x2 to) : from_(from), to_(to), along_(to - from) {
    perLengthSq_ =
        1 / greater(along_[0] * along_[0] + along_[1] * along_[1], kLeastFloatLength * kLeastFloatLength);
  }

  [[nodiscard]] F32x4 distanceSq(Points points) const {
    const F32x4 x = points.x - from_[0];
    const F32x4 y = points.y - from_[1];
    const F32x4 share = lesser(greater((x * along_[0] + y * along_[1]) * perLengthSq_, F32x4{}), splat(1.0F));
    return lengthSq(x - share * along_[0], y - share * along_[1]);
  }

  /// Positive on one side of the edge's line, and negative on the other.
  [[nodiscard]] F32x4 sideOf(Points points) const {
    return (points.x - from_[0]) * along_[1] - (points.y - from_[1]) * along_[0];
  }

  /// Whether it crosses the ray from each point toward +x.
  [[nodiscard]] I32x4 crossesRay(Points points) const {
    const I32x4 endsAbove = points.y < to_[1];
    return ((points.y < from_[1]) ^ endsAbove) & ((sideOf(points) > 0) ^ endsAbove);
  }

  /// The widest gap to rectangles on the three axes that can part them. It is negative where they cross.
  [[nodiscard]] F32x4 separation(const RowQuad& rows) const {
    const F32x2 middle = (from_ + to_) * 0.5F;
    const F32x2 size = magnitude(along_);
    const F32x4 across =
        magnitude(sideOf({rows.x, rows.y})) - rows.halfWidth * size[1] - rows.halfHeight * size[0];
    return greater(greater(magnitude(rows.x - middle[0]) - rows.halfWidth - size[0] * 0.5F,
                           magnitude(rows.y - middle[1]) - rows.halfHeight - size[1] * 0.5F),
                   across * std::sqrt(perLengthSq_));
  }

  /// The distance to rectangles that it does not cross: from one of its ends, or from the corner that
  /// reaches furthest toward its line.
  [[nodiscard]] F32x4 distance(const RowQuad& rows) const {
    const F32x4 side = sideOf({rows.x, rows.y});
    const Points corner{rows.x - __builtin_elementwise_copysign(rows.halfWidth, side * along_[1]),
                        rows.y + __builtin_elementwise_copysign(rows.halfHeight, side * along_[0])};
    const auto fromEnd = [&](F32x2 end) {
      return distanceSqToBox({rows.x - end[0], rows.y - end[1]}, rows.halfWidth, rows.halfHeight);
    };
    return squareRoot(lesser(distanceSq(corner), lesser(fromEnd(from_), fromEnd(to_))));
  }

 private:
  F32x2 from_, to_, along_;
  float perLengthSq_;
};

struct CapsuleGap {
  Edge edge;
  float radius;
  bool roundRows;

  F32x4 operator()(const RowQuad& rows) const {
    if (roundRows) return squareRoot(edge.distanceSq({rows.x, rows.y})) - (radius + rows.halfWidth);
    const F32x4 separation = edge.separation(rows);
    return (separation < 0 ? separation : edge.distance(rows)) - radius;
  }
};

/// A row overlaps a ring if it crosses an edge, or if its centre is inside: if a ray from there crosses an
/// odd number of edges. Rounding can only miscount for a centre that is on an edge.
struct RingGap {
  std::span<const Edge> edges;
  float radius;
  bool roundRows;

  F32x4 operator()(const RowQuad& rows) const {
    const Points centres{rows.x, rows.y};
    F32x4 least = splat(std::numeric_limits<float>::infinity());
    I32x4 inside{};
    if (roundRows) {
      for (const Edge& edge : edges) {
        least = lesser(least, edge.distanceSq(centres));
        inside ^= edge.crossesRay(centres);
      }
      return (inside ? -squareRoot(least) : squareRoot(least)) - (radius + rows.halfWidth);
    }
    for (const Edge& edge : edges) {
      least = lesser(least, edge.separation(rows));
      inside ^= edge.crossesRay(centres);
    }
    // A separation may fall short of the distance, so one within the radius proves nothing.
    return (inside | (least < 0)) ? -magnitude(least) : greater(least - radius, F32x4{});
  }
};

}  // namespace gamemath::row_gaps
