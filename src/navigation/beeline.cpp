// A walker need not keep clear of walls, only of their ends. It slides along a wall that runs beside its
// way, and a wall beyond the goal stops it only when it has come as near as it can. What can hold it is a
// face that looks toward it, on a grid line that its centre has still to cross.
//
//     # # # # . . .        . . . # # # #
//     o --------> *        o --> |     *        The walker on the right is caught by its shoulder.
//
// So at each grid line, this looks for such a face within the walker's width. That holds for any smaller
// walker too, round or square, so a field need not know who will follow it.
#include "navigation/beeline.hpp"

namespace gamemath::navigation {
namespace {

/// A walker that is exactly as wide as a door passes it, however its place was rounded. In cells.
constexpr double kExactFit = 1e-6;

int floorOf(double cells) { return truncate(std::floor(cells)); }

/// Crosses the lines between columns, or if `transposed` those between rows. Lengths are in cells.
bool crossesLines(const Ground& ground, Vec2 from, Vec2 to, Vec2 half, bool transposed) {
  if (transposed) {
    for (Vec2* pair : {&from, &to, &half}) std::swap(pair->x, pair->y);
  }
  const auto gradeAt = [&](int column, int row) {
    const Cell cell = transposed ? Cell{row, column} : Cell{column, row};
    if (!ground.window.contains(cell) || !ground.floor.at(cell - ground.window.min)) return kBlockedGrade;
    return ground.grades != nullptr ? ground.grades[ground.floor.indexOf(cell - ground.window.min)]
                                    : kPlainGrade;
  };
  const auto yAt = [&](double x) {
    return from.y + (to.y - from.y) * std::max(0.0, (x - from.x) / (to.x - from.x));
  };

  const Grade grade = gradeAt(floorOf(from.x), floorOf(from.y));
  const int step = to.x > from.x ? 1 : -1;
  for (int column = floorOf(from.x); column != floorOf(to.x); column += step) {
    const int line = column + std::max(step, 0);
    const double touching = yAt(line - step * half.x);
    const double crossing = yAt(line);
    if (gradeAt(column + step, floorOf(crossing)) != grade) return false;
    const int lastRow = floorOf(std::max(touching, crossing) + half.y - kExactFit);
    for (int row = floorOf(std::min(touching, crossing) - half.y + kExactFit); row <= lastRow; ++row) {
      if (gradeAt(column + step, row) == kBlockedGrade && gradeAt(column, row) != kBlockedGrade) return false;
    }
  }
  return true;
}

}  // namespace

bool isBeeline(const Ground& ground, Vec2 from, Vec2 to, double halfSize) {
  const Layout& layout = ground.layout;
  const auto inCells = [&](Vec2 span) {
    return Vec2{span.x / layout.tileSize.x, span.y / layout.tileSize.y};
  };
  const Vec2 start = inCells(from - layout.origin);
  const Vec2 end = inCells(to - layout.origin);
  const Vec2 half = inCells({halfSize, halfSize});
  return crossesLines(ground, start, end, half, false) && crossesLines(ground, start, end, half, true);
}

}  // namespace gamemath::navigation
