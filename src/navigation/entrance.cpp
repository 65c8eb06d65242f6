#include "navigation/entrance.hpp"

#include "navigation/moves.hpp"

namespace gamemath::navigation {

std::optional<Entrance> entranceAt(Vec2 point, const Layout& layout, CellBox window, const BitGrid& floor,
                                   const BitGrid& open) {
  const std::optional<Cell> cell = layout.cellAt(point);
  if (!cell || !window.contains(*cell) || !floor.at(*cell - window.min)) return std::nullopt;
  if (open.at(*cell - window.min)) return Entrance{*cell, *cell};
  std::optional<Entrance> nearest;
  double least = kInfinity;
  for (const Cell step : kSteps) {
    if (!open.at(*cell + step - window.min)) continue;
    const double gap = distanceSq(point, layout.centreOf(*cell + step));
    if (gap >= least) continue;
    least = gap;
    nearest = {*cell, *cell + step};
  }
  return nearest;
}

}  // namespace gamemath::navigation
