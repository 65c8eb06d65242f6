#include "crowds/walls/screen.hpp"

namespace gamemath {
namespace {

/// So few cells a unit that any box of a supported size fits in one.
constexpr double kCoarsestScale = 1e-29;

const NeighbourGrid& emptyGrid() {
  static NeighbourGrid grid;
  if (grid.empty()) grid.start(0, 0);
  return grid;
}

}  // namespace

// Past kLastFloatCell, rounding makes every box too large to fit.
Screen::Axis::Axis(int cells, double origin, double scale, int before, int after)
    : lastCell(splat(float(std::min(cells, kLastFloatCell)))),
      cellsBefore(splat(before)),
      cellsAfter(splat(after)) {
  const double shift = -origin * scale - 0.5;
  const bool suitsFloats = isFloatScale(scale) && std::abs(shift) < kLastFloatCell;
  halfScale = splat(suitsFloats ? float(scale / 2) : 0);
  offset = splat(suitsFloats ? float(shift) : 0);
  halfCell = splat(suitsFloats ? float(0.5 - FourBoxes::kRounding * (std::abs(shift) + 1)) : -1);
}

Screen::Screen(const NeighbourGrid& grid, Vec2 origin, Vec2 cellsPerUnit)
    : windows_(grid.windows()),
      x_(grid.columns(), origin.x, cellsPerUnit.x, NeighbourGrid::kLeft, NeighbourGrid::kRight),
      y_(grid.rows(), origin.y, cellsPerUnit.y, NeighbourGrid::kTop, NeighbourGrid::kBottom),
      stride_(U32x4{} + grid.stride()),
      indexBias_((stride_ + 1) * std::uint32_t{kCellBiasBits}) {}

Screen Screen::ofNothing() { return {emptyGrid(), {}, {kCoarsestScale, kCoarsestScale}}; }
Screen Screen::ofEverything() { return {emptyGrid(), {}, {}}; }

bool Screen::isClear(const Aabb& box) const {
  const auto four = [](double value) { return narrow(splat(value), splat(value)); };
  const Vec2 sum = box.min + box.max;
  const FourBoxes boxes{four(sum.x), four(sum.y), four(box.size().x), four(box.size().y)};
  return read(boxes.grownByRounding()).clear[0] != 0;
}

}  // namespace gamemath
