#pragma once

#include "columns/set.hpp"

namespace gamemath {

inline bool holdsFloats(const Column& column) { return column.type == Column::Type::Float32; }

/// A set with velocities, for one step of time.
struct MovingSet {
  /// A row that would go past this is skipped, since the squares of its coordinates could overflow.
  static constexpr double kFarthest = 1e100;

  Set set;
  Column vx;
  Column vy;
  double dt = 0;

  [[nodiscard]] bool isAllFloats() const {
    return holdsFloats(set.x) && holdsFloats(set.y) && holdsFloats(vx) && holdsFloats(vy);
  }
  /// Holds every row wherever a slide can take it.
  [[nodiscard]] Aabb area() const;
  /// Across the box that a usual row sweeps: the median of a sample.
  [[nodiscard]] double usualSize() const;
  /// Every bit that is in any row's layer, and in any row's mask.
  [[nodiscard]] Layers allLayers() const;
};

}  // namespace gamemath
