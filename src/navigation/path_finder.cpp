#include "navigation/path_finder.hpp"

#include <tuple>

#include "navigation/closest.hpp"
#include "navigation/moves.hpp"
#include "navigation/smoothing.hpp"

namespace gamemath::navigation {

// A path may end where the walker does not fit only if it fits at the centre of that cell.
void PathFinder::enter(const Solids& solids, Clearance& clearance, Vec2 from, Vec2 to, double radius,
                       bool closest) {
  clearance.findEntrances(solids, from, radius, starts_);
  clearance.findEntrances(solids, to, radius, ends_);
  const Layout& layout = solids.layout();
  const std::optional<Cell> cell = layout.cellAt(to);
  if (closest || !cell || ends_.empty() || (!solids.hasShapes() && 2 * radius <= layout.shortSide())) return;
  if (!solids.fits(to, radius * kRestingFit) && !solids.fits(layout.centreOf(*cell), radius)) ends_.clear();
}

bool PathFinder::canReach(NavGrid& grid, Vec2 from, Vec2 to, double radius) {
  Clearance& clearance = grid.clearanceFor(radius);
  enter(grid.terrain().solids(), clearance, from, to, radius, false);
  for (const Cell start : starts_) {
    for (const Cell end : ends_) {
      if (clearance.regions.joins(start, end)) return true;
    }
  }
  return false;
}

bool PathFinder::find(NavGrid& grid, Vec2 from, Vec2 to, const PathOptions& options) {
  const Terrain& terrain = grid.terrain();
  const Solids& solids = terrain.solids();
  Clearance& clearance = grid.clearanceFor(options.radius);
  enter(solids, clearance, from, to, options.radius, options.closest);
  cells_.clear();
  const auto search = [&](Cell start, Cell end) {
    if (cells_.empty()) search_.find(terrain, clearance, start, end, options.diagonal, cells_);
  };
  for (const Cell start : starts_) {
    for (const Cell end : ends_) search(start, end);
  }
  if (options.closest && cells_.empty() && !starts_.empty()) {
    Cell start = starts_[0];
    Cell end = start;
    double least = kInfinity;
    for (const Cell entrance : starts_) {
      const Cell nearest = clearance.regions.nearestTo(to, entrance, clearance.nodes);
      const double gap = distanceSq(clearance.nodes.centreOf(nearest), to);
      if (gap < least) std::tie(start, end, least) = std::tuple(entrance, nearest, gap);
    }
    search(start, end);
  }
  if (cells_.empty()) return false;
  if (options.closest) to = approach(solids, clearance.nodes.centreOf(cells_.back()), to, options.radius);
  keepTurns(solids, clearance.nodes, from, to, options.radius);
  if (options.smooth) smooth(terrain, options.radius, points_);
  std::ranges::transform(points_, x_.renew(points_.size()), &Vec2::x);
  std::ranges::transform(points_, y_.renew(points_.size()), &Vec2::y);
  return true;
}

// Each end stands in for its node, unless the leg from it might then meet a solid.
void PathFinder::keepTurns(const Solids& solids, const Layout& nodes, Vec2 from, Vec2 to, double radius) {
  points_.assign(1, from);
  Cell heading;
  for (int k = 1; k < cells_.size(); ++k) {
    const Cell step = stepToward(cells_[k - 1], cells_[k]);
    if (step == Cell{}) continue;
    if (step != heading) points_.push(nodes.centreOf(cells_[k - 1]));
    heading = step;
  }
  points_.push(nodes.centreOf(cells_.back()));
  points_.push(to);

  const auto standsIn = [&](Vec2 end, Cell node, Vec2 next) {
    if (end == nodes.centreOf(node)) return true;
    const bool isOwn = nodeAt(nodes, end) == node;
    if (isOwn && !solids.hasShapes()) return true;
    return (isOwn || heading == Cell{}) && solids.leads(end, next, radius);
  };
  const bool isOneNode = points_.size() == 3;
  const bool dropsLast = standsIn(to, cells_.back(), points_[points_.size() - 3]);
  if (dropsLast && (!isOneNode || standsIn(from, cells_[0], to))) {
    points_.pop();
    points_.back() = to;
  }
  if (isOneNode || !standsIn(from, cells_[0], points_[2])) return;
  std::copy(points_.begin() + 2, points_.end(), points_.begin() + 1);
  points_.pop();
}

double PathFinder::length() const {
  double total = 0;
  for (int k = 1; k < points_.size(); ++k) total += distance(points_[k - 1], points_[k]);
  return total;
}

}  // namespace gamemath::navigation
