#include "navigation/path_finder.hpp"

#include "navigation/entrance.hpp"
#include "navigation/moves.hpp"
#include "navigation/straight_line.hpp"

namespace gamemath::navigation {
namespace {

/// A walker that rests against a wall fits there, though it may be in it by the rest of its radius.
constexpr double kRestingFit = 0.999;

std::optional<Entrance> startAt(const Terrain& terrain, const BitGrid& open, Vec2 point) {
  return entranceAt(point, terrain.layout(), terrain.layout().box(), terrain.floor(), open);
}

/// A path may end in a closed cell only at a point where the walker fits.
std::optional<Entrance> goalAt(const Terrain& terrain, const BitGrid& open, Vec2 point, double radius) {
  const std::optional<Entrance> goal = startAt(terrain, open, point);
  if (!goal || goal->cell == goal->open || isClearLine(terrain, point, point, radius * kRestingFit))
    return goal;
  return std::nullopt;
}

}  // namespace

bool canReach(NavGrid& grid, Vec2 from, Vec2 to, double radius) {
  Clearance& clearance = grid.clearanceFor(radius);
  const std::optional<Entrance> start = startAt(grid.terrain(), clearance.open, from);
  const std::optional<Entrance> goal = goalAt(grid.terrain(), clearance.open, to, radius);
  return start && goal && (start->cell == goal->cell || clearance.regions.joins(start->open, goal->open));
}

bool PathFinder::find(NavGrid& grid, Vec2 from, Vec2 to, const PathOptions& options) {
  const Terrain& terrain = grid.terrain();
  Clearance& clearance = grid.clearanceFor(options.radius);
  const std::optional<Entrance> start = startAt(terrain, clearance.open, from);
  if (!start) return false;
  cells_.assign(1, start->cell);
  const auto search = [&](Cell end) {
    return search_.find(terrain, clearance, start->open, end, options.diagonal, cells_);
  };

  const std::optional<Entrance> goal = goalAt(terrain, clearance.open, to, options.radius);
  if (goal && (goal->cell == start->cell || search(goal->open))) {
    cells_.push(goal->cell);
  } else if (options.closest) {
    const Cell nearest = clearance.regions.nearestTo(to, start->open, grid.layout());
    if (!search(nearest)) return false;
    to = grid.layout().centreOf(nearest);
  } else {
    return false;
  }
  keepTurns(grid.layout(), from, to);
  if (options.smooth) smooth(terrain, options.radius, points_);
  std::ranges::transform(points_, x_.renew(points_.size()), &Vec2::x);
  std::ranges::transform(points_, y_.renew(points_.size()), &Vec2::y);
  return true;
}

void PathFinder::keepTurns(const Layout& layout, Vec2 from, Vec2 to) {
  points_.assign(1, from);
  Cell heading;
  for (int k = 1; k < cells_.size(); ++k) {
    const Cell step = stepToward(cells_[k - 1], cells_[k]);
    if (step == Cell{}) continue;
    if (heading != Cell{} && step != heading) points_.push(layout.centreOf(cells_[k - 1]));
    heading = step;
  }
  points_.push(to);
}

double PathFinder::length() const {
  double total = 0;
  for (int k = 1; k < points_.size(); ++k) total += distance(points_[k - 1], points_[k]);
  return total;
}

}  // namespace gamemath::navigation
