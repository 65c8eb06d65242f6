#include "movement/screen.hpp"

#include "math/scalar.hpp"

namespace gamemath {
namespace {

/// Floats keep all their digits well inside these.
constexpr double kLeastScale = 1e-30;
constexpr double kLargestScale = 1e30;
/// The bias works up to this cell. Beyond it, rounding makes every box too large to fit.
constexpr int kLastCell = (1 << 22) - 1;

const NeighbourGrid& emptyGrid() {
  static NeighbourGrid grid;
  if (grid.empty()) grid.start(0, 0);
  return grid;
}

}  // namespace

Screen::Axis::Axis(int cells, double origin, double scale, int before, int after)
    : lastCell(splat(float(std::min(cells, kLastCell)))),
      cellsBefore(splat(before)),
      cellsAfter(splat(after)) {
  const double shift = -origin * scale - 0.5;
  const bool suitsFloats = between(scale, kLeastScale, kLargestScale) && std::abs(shift) < kLargestScale;
  halfScale = splat(suitsFloats ? float(scale / 2) : 0);
  offset = splat(suitsFloats ? float(shift) : 0);
  halfCell = splat(suitsFloats ? float(0.5 - FourBoxes::kRounding * (std::abs(shift) + 1)) : -1);
}

Screen::Screen(const NeighbourGrid& grid, Vec2 origin, Vec2 cellsPerUnit)
    : windows_(grid.windows()),
      x_(grid.columns(), origin.x, cellsPerUnit.x, NeighbourGrid::kLeft, NeighbourGrid::kRight),
      y_(grid.rows(), origin.y, cellsPerUnit.y, NeighbourGrid::kTop, NeighbourGrid::kBottom),
      stride_(U32x4{} + grid.stride()),
      indexBias_((stride_ + 1) * std::bit_cast<std::uint32_t>(kCellBias)) {}

Screen Screen::ofNothing() { return {emptyGrid(), {}, {kLeastScale, kLeastScale}}; }
Screen Screen::ofEverything() { return {emptyGrid(), {}, {}}; }

bool Screen::isClear(const Aabb& box) const {
  const auto four = [](double value) { return narrow(splat(value), splat(value)); };
  const Vec2 sum = box.min + box.max;
  const FourBoxes boxes{four(sum.x), four(sum.y), four(box.size().x), four(box.size().y)};
  return read(boxes.grownByRounding()).clear[0] != 0;
}

}  // namespace gamemath
