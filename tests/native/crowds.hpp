#pragma once

#include <vector>

#include "columns/set.hpp"
#include "host.hpp"

namespace gamemath::testing {

/// A crowd in columns of doubles.
struct TestCrowd {
  int count;
  std::vector<double> x, y, vx, vy, radius, inverseMass;
  std::vector<std::int32_t> layer, mask;

  explicit TestCrowd(int rows, double size = 5)
      : count(rows),
        x(roundUpToLanes(rows)),
        y(x),
        vx(x),
        vy(x),
        radius(x.size(), size),
        inverseMass(x.size(), 1),
        layer(x.size(), 1),
        mask(x.size(), -1) {}

  /// As rectangles, the rows are `radius` wide and `heights` high.
  Set set(double* heights = nullptr) {
    Set set;
    set.count = count;
    set.round = heights == nullptr;
    set.x = Column::of(x.data());
    set.y = Column::of(y.data());
    set.width = Column::of(radius.data());
    if (heights != nullptr) set.height = Column::of(heights);
    set.layer = Column::of(layer.data());
    set.mask = Column::of(mask.data());
    return set;
  }

  void place(int row, Vec2 position) {
    x[row] = position.x;
    y[row] = position.y;
  }

  [[nodiscard]] Vec2 at(int row) const { return {x[row], y[row]}; }
  [[nodiscard]] Vec2 velocity(int row) const { return {vx[row], vy[row]}; }
  [[nodiscard]] double gap(int a, int b) const { return distance(at(a), at(b)) - radius[a] - radius[b]; }
  [[nodiscard]] bool meet(int a, int b) const {
    return (layer[a] & mask[b]) != 0 && (layer[b] & mask[a]) != 0;
  }
};

/// Rows of any scale, far from the origin or not, with outliers, giants, layers and parked rows, but no pile.
inline TestCrowd awkwardCrowd(Dice& dice) {
  TestCrowd crowd(1 + dice.below(dice.below(2) == 0 ? 12 : 500));
  const double unit = std::pow(10, dice.between(-2, 3));
  const Vec2 origin = dice.below(2) == 0 ? Vec2{} : dice.point(1e7);
  const double side = unit * dice.between(1, 3) * std::sqrt(crowd.count);
  const double aspect = dice.below(4) == 0 ? 8 : 1;
  const double spread = dice.below(3) * 0.5;
  const bool giants = dice.below(3) == 0;
  const bool layered = dice.below(3) == 0;
  const int parking = dice.below(8);
  for (int row = 0; row < crowd.count; ++row) {
    const Vec2 offset = dice.point(side);
    crowd.place(row,
                dice.below(100) == 0 ? dice.point(1e7) : origin + Vec2{offset.x * aspect, offset.y / aspect});
    crowd.radius[row] = unit * std::pow(10, dice.between(-spread, 0));
    if (giants && dice.below(60) == 0) crowd.radius[row] *= std::pow(10, dice.between(0, 3));
    if (layered) {
      crowd.layer[row] = 1 << dice.below(3);
      crowd.mask[row] = dice.below(8);
    }
    if (row % 2 == 0 || parking > 3) continue;
    crowd.place(row, origin);
    if (parking == 0) crowd.radius[row] = 0;
    if (parking == 1) crowd.mask[row] = 0;
    if (parking == 2) crowd.inverseMass[row] = 0;
    if (parking == 3) {
      crowd.layer[row] = 8;
      crowd.mask[row] = 7;
    }
  }
  return crowd;
}

}  // namespace gamemath::testing
