#pragma once

#include <cstdint>

#include "columns/set.hpp"
#include "navigation/entrance.hpp"
#include "navigation/moves.hpp"
#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// For each cell, the cost to the cheapest goal and the step toward it. FlowSearch fills it. It holds a copy
/// of all that it needs of the grid, and only for the window of the map that can be within reach.
class FlowField {
 public:
  /// Infinite where there is no way.
  [[nodiscard]] double distanceAt(Vec2 point) const;
  /// A unit vector, or zero on a goal and where there is no way.
  [[nodiscard]] Vec2 directionAt(Vec2 point) const;
  /// Sets each row's velocity to the direction at its centre times its speed. A row whose centre or speed is
  /// not finite is left as it is.
  void steer(const Set& set, Column speed, Column vx, Column vy) const;

 private:
  friend class FlowSearch;

  /// In `arrivals_`, besides the directions and kNoDirection, which marks the cell of a goal.
  static constexpr std::uint8_t kUnreached = kNoDirection + 1;
  static constexpr std::uint8_t kDirectionBits = 15;
  /// Added to a direction near a goal, where a walker makes a beeline for it if it can.
  static constexpr std::uint8_t kNearGoal = 16;
  /// Added in place of that where there is only one goal, and every point of the cell has a beeline.
  static constexpr std::uint8_t kInSight = 32;

  struct Goal {
    int index;
    int order;
    Vec2 point;
  };

  struct Way {
    Entrance entrance;
    double distance;
  };

  [[nodiscard]] int indexOf(Cell cell) const { return open_.indexOf(cell - window_.min); }
  [[nodiscard]] double factorAt(int index) const { return factors_.empty() ? 1 : factors_[grades_[index]]; }
  /// The cost of the step between the two cells, or 0 if they are one.
  [[nodiscard]] double costOf(Entrance entrance) const;
  [[nodiscard]] std::optional<Way> wayFrom(Vec2 point) const;
  [[nodiscard]] Vec2 nearestGoalIn(int index, Vec2 point) const;
  /// Where to head for from a point that has a way.
  [[nodiscard]] Vec2 aimFrom(Vec2 point, Entrance entrance) const;

  Layout layout_;
  double maxDistance_ = 0;
  /// The radius of the largest walker that the field serves.
  double largestRadius_ = 0;
  CellBox window_;
  /// The parts of the window that were filled, relative to its corner. Outside them, every cell is blocked
  /// and unreached, so that a refill need only undo these.
  Buffer<CellBox> filled_;

  BitGrid floor_;
  BitGrid open_;
  /// Both are empty if the grid has no costs.
  Buffer<Grade> grades_;
  Buffer<double> factors_;

  Buffer<double> distances_;
  /// The step by which the search came to each cell. A walker takes it backward.
  Buffer<std::uint8_t> arrivals_;
  /// In order of index, and then as they were given.
  Buffer<Goal> goals_;
};

}  // namespace gamemath::navigation
