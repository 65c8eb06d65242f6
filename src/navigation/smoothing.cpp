#include "navigation/smoothing.hpp"

namespace gamemath::navigation {
namespace {

/// Costs within this part of each other are the same but for rounding.
constexpr double kCostRounding = 1e-12;

/// Each cell's factor times the length of the line inside it. For a step, that is the mean of two factors.
double costOfLine(const Terrain& terrain, Vec2 from, Vec2 to) {
  const Layout& layout = terrain.layout();
  const std::optional<Cell> first = layout.cellAt(from);
  const std::optional<Cell> last = layout.cellAt(to);
  if (!first || !last) return kInfinity;
  const Vec2 along = to - from;
  const Cell step{along.x > 0 ? 1 : -1, along.y > 0 ? 1 : -1};
  const Vec2 start = from - layout.origin;
  double total = 0;
  double entered = 0;
  for (Cell cell = *first;;) {
    const Cell exit = cell + Cell{step.x > 0 ? 1 : 0, step.y > 0 ? 1 : 0};
    const double toColumn = cell.x == last->x ? kInfinity : (exit.x * layout.tileSize.x - start.x) / along.x;
    const double toRow = cell.y == last->y ? kInfinity : (exit.y * layout.tileSize.y - start.y) / along.y;
    const double left = std::min({toColumn, toRow, 1.0});
    total += (left - entered) * terrain.factorAt(terrain.floor().indexOf(cell));
    if (cell == *last) return total * length(along);
    entered = left;
    cell = cell + (toColumn < toRow ? Cell{step.x, 0} : Cell{0, step.y});
  }
}

bool canSkip(const Terrain& terrain, double radius, Vec2 from, Vec2 by, Vec2 to) {
  if (!terrain.solids().isClear(from, to, radius)) return false;
  if (!terrain.hasCosts()) return true;
  const double detour = costOfLine(terrain, from, by) + costOfLine(terrain, by, to);
  return costOfLine(terrain, from, to) <= detour * (1 + kCostRounding);
}

}  // namespace

void smooth(const Terrain& terrain, double radius, Buffer<Vec2>& points) {
  int kept = 0;
  for (const Vec2 point : points) {
    // Dropping one point may free the one before it.
    while (kept >= 2 && canSkip(terrain, radius, points[kept - 2], points[kept - 1], point)) --kept;
    points[kept++] = point;
  }
  points.resize(kept);
}

}  // namespace gamemath::navigation
