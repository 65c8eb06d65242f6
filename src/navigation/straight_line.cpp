#include "navigation/straight_line.hpp"

#include <bit>

namespace gamemath::navigation {
namespace {

/// Nearer than this part of a tile is touching, however the line's ends were rounded.
constexpr double kTouchingGap = 1e-6;
/// Costs within this part of each other are the same but for rounding.
constexpr double kCostRounding = 1e-12;

/// The column or row at a local coordinate, from the border before the map to the one after it.
int indexAt(double place, double side, int count) {
  return truncate(std::floor(std::clamp(place / side, -1.0, static_cast<double>(count))));
}

double distanceSqToSegment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  const double reach = dot(point - from, along);
  if (reach <= 0) return distanceSq(point, from);
  if (reach >= lengthSq(along)) return distanceSq(point, to);
  const double aside = cross(along, point - from);
  return aside * aside / lengthSq(along);
}

/// From a segment to a rectangle about the origin. If they are apart, one's corner is nearest to the other.
double distanceSqToCell(Vec2 from, Vec2 to, Vec2 half) {
  const Vec2 middle = (from + to) / 2;
  const Vec2 arm = (to - from) / 2;
  const bool crosses = std::abs(middle.x) <= half.x + std::abs(arm.x) &&
                       std::abs(middle.y) <= half.y + std::abs(arm.y) &&
                       std::abs(cross(arm, middle)) <= half.x * std::abs(arm.y) + half.y * std::abs(arm.x);
  if (crosses) return 0;
  double least = kInfinity;
  for (const Vec2 end : {from, to})
    least = std::min(
        least, lengthSq({std::max(0.0, std::abs(end.x) - half.x), std::max(0.0, std::abs(end.y) - half.y)}));
  for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}})
    least = std::min(least, distanceSqToSegment(corner, from, to));
  return least;
}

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
  if (!isClearLine(terrain, from, to, radius)) return false;
  if (!terrain.hasCosts()) return true;
  const double detour = costOfLine(terrain, from, by) + costOfLine(terrain, by, to);
  return costOfLine(terrain, from, to) <= detour * (1 + kCostRounding);
}

}  // namespace

bool isClearLine(const Terrain& terrain, Vec2 from, Vec2 to, double radius) {
  const Layout& layout = terrain.layout();
  const Vec2 size = layout.tileSize;
  const double touching = kTouchingGap * layout.shortSide();
  const double gap = std::max(radius, touching);
  const double margin = gap + touching;
  from = from - layout.origin;
  to = to - layout.origin;
  if (from.y > to.y) std::swap(from, to);
  const auto xAt = [&](double y, double otherwise) {
    return y > from.y && y < to.y ? from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)) : otherwise;
  };

  const int lastRow = indexAt(to.y + margin, size.y, layout.size.y);
  for (int row = indexAt(from.y - margin, size.y, layout.size.y); row <= lastRow; ++row) {
    // Only the blocked cells near the part of the line that is near this row need the exact test.
    const double upper = xAt(row * size.y - margin, from.x);
    const double lower = xAt((row + 1) * size.y + margin, to.x);
    const int first = indexAt(std::min(upper, lower) - margin, size.x, layout.size.x);
    const int end = indexAt(std::max(upper, lower) + margin, size.x, layout.size.x) + 1;
    for (int column = first; column < end; column += kSpan) {
      Bits blocked = ~terrain.floor().from({column, row}) & lowBits(std::min(kSpan, end - column));
      for (; blocked != 0; blocked &= blocked - 1) {
        const Vec2 centre{(column + std::countr_zero(blocked) + 0.5) * size.x, (row + 0.5) * size.y};
        if (distanceSqToCell(from - centre, to - centre, size / 2) < gap * gap) return false;
      }
    }
  }
  return true;
}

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
