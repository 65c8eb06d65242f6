#pragma once

#include "navigation/path_search.hpp"

namespace gamemath::navigation {

struct PathOptions {
  double radius = 0;
  bool diagonal = true;
  bool smooth = false;
  bool closest = false;
};

/// Paths between points of the world.
class PathFinder {
 public:
  /// Returns whether there is a path. Both points are finite.
  bool find(NavGrid& grid, Vec2 from, Vec2 to, const PathOptions& options);
  /// Whether `find` would, without `closest`. Diagonal steps make no difference to that.
  bool canReach(NavGrid& grid, Vec2 from, Vec2 to, double radius);

  /// The start, the nodes where the path turns, and the end.
  [[nodiscard]] std::span<const Vec2> points() const { return points_; }
  /// The same points in columns.
  [[nodiscard]] const Buffer<double>& x() const { return x_; }
  [[nodiscard]] const Buffer<double>& y() const { return y_; }
  [[nodiscard]] double length() const;

 private:
  /// Finds the entrances of both points. A goal has none unless a path may end there.
  void enter(const Solids& solids, Clearance& clearance, Vec2 from, Vec2 to, double radius, bool closest);
  void keepTurns(const Solids& solids, const Layout& nodes, Vec2 from, Vec2 to, double radius);

  PathSearch search_;
  Buffer<Cell> starts_;
  Buffer<Cell> ends_;
  Buffer<Cell> cells_;
  Buffer<Vec2> points_;
  Buffer<double> x_;
  Buffer<double> y_;
};

}  // namespace gamemath::navigation
