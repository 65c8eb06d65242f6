#pragma once

#include "columns/set.hpp"
#include "crowds/walls/wall.hpp"

namespace gamemath {

inline bool holdsFloats(const Column& column) { return column.type == Column::Type::Float32; }

/// A set with velocities, for one step of time.
struct MovingSet {
  Set set;
  Column vx;
  Column vy;
  double dt = 0;

  [[nodiscard]] RowShape shapeOf(int row) const {
    if (set.round) return {{}, set.width[row]};
    return {{std::abs(set.width[row]) / 2, std::abs(set.height[row]) / 2}};
  }
};

}  // namespace gamemath
