#pragma once

#include "math/path.hpp"

namespace gamemath {

/// Turns control points into a Path. Each result lasts until the next call.
class PathBuilder {
 public:
  Block& polyline(std::span<const Vec2> points, bool closed);
  /// Cubic segments that share their ends: 3n + 1 points.
  Block& bezier(std::span<const Vec2> points, bool closed);
  Block& catmullRom(std::span<const Vec2> points, bool closed, double alpha);

 private:
  using Cubic = std::array<Vec2, 4>;

  void start();
  void addSpan(const std::array<Vec2, 4>& terms, double size);
  void addLine(Vec2 from, Vec2 to);
  void addCubic(const Cubic& cubic);
  void fit(Vec2 origin, const Cubic& cubic, double size, double tolerance, int depth);
  Block& finish(Vec2 end, bool closed);

  Buffer<Vec2> knots_;
  Buffer<PathSpan> spans_;
  Buffer<int> buckets_;
  Block block_;
  double length_ = 0;
  Vec2 lastTangent_;
};

}  // namespace gamemath
