#pragma once

#include <cstdint>

#include "columns/set.hpp"
#include "navigation/entrance.hpp"
#include "navigation/legend.hpp"

namespace gamemath::navigation {

/// For each node, the cost to the cheapest goal and a point to head for. FlowSearch and Aiming fill it. It
/// holds a copy of all that it needs of the grid, and only for the window of the map that can be within
/// reach.
class FlowField {
 public:
  /// Infinite where there is no way.
  [[nodiscard]] double distanceAt(Vec2 point) const;
  /// A unit vector, or zero on a goal and where there is no way.
  [[nodiscard]] Vec2 directionAt(Vec2 point) const { return normalize(aimFrom(point) - point); }
  /// Sets each row's velocity to the direction at its centre times its speed, but no more than takes it to
  /// its aim in `dt`, which may be 0. A row whose centre or speed is not finite is left as it is.
  void steer(const Set& set, Column speed, Column vx, Column vy, double dt = 0) const;

 private:
  friend class Aiming;
  friend class FlowSearch;

  /// Where the walkers in some cells head for.
  struct Aim {
    Vec2 point;
    /// The node where their way next turns or ends, from the window's corner.
    std::uint16_t turnX = 0;
    std::uint16_t turnY = 0;
    /// The number of the aim that is at that turn: this one, unless it stops short to round a corner.
    int far = 0;
  };

  /// The number of the aim of a node that has no way. Its point is NaN.
  static constexpr int kNoAim = 0;
  static constexpr int kMarkShift = 5;
  /// In place of an arrival.
  static constexpr std::uint8_t kUnreached = 15;

  /// A goal, in one of the cells between it and an entrance.
  struct Goal {
    int index;
    int order;
    Vec2 point;
    /// It is in this cell, which is plain.
    bool isPlain;
  };

  [[nodiscard]] int indexOf(Cell node) const { return open_.indexOf(node - window_.min); }
  [[nodiscard]] int aimNumberOf(Cell node) const { return std::abs(marks_[indexOf(node)]) >> kMarkShift; }
  [[nodiscard]] double factorAt(int index) const { return factors_.empty() ? 1 : factors_[grades_[index]]; }
  [[nodiscard]] bool isPlain(Cell node) const {
    return open_.at(node - window_.min) && !rough_.at(node - window_.min);
  }
  /// The radius of the largest walker that the field serves.
  [[nodiscard]] double largestRadius() const { return std::max(radius_, nodes_.shortSide() / 2); }
  [[nodiscard]] double costBetween(Cell from, Cell to) const;
  /// The nearest of a cell's goals that a point of it can go straight to.
  [[nodiscard]] std::optional<Vec2> goalFrom(Vec2 point, Cell own) const;
  /// False only if no node within kEntranceReach has a way.
  [[nodiscard]] bool hasWayNear(Cell own) const;
  /// Of the nodes within `reach` that have a way, and that a circle can go to: the nearest, or the one
  /// through which the way is cheapest.
  [[nodiscard]] std::optional<Cell> entranceFrom(Vec2 point, int reach, double radius, bool cheapest) const;
  /// Where to head for. That is the point itself on a goal, and where there is no way.
  [[nodiscard]] Vec2 aimFrom(Vec2 point) const;
  [[nodiscard]] Vec2 aimWithCare(Vec2 point) const;
  [[nodiscard]] Vec2 aimBackIn(Vec2 point, Cell own) const;
  [[nodiscard]] std::optional<Vec2> linedUp(Vec2 centre, Vec2 size, double speed, double dt) const;
  [[nodiscard]] Vec2 velocityOf(const Set& set, int row, Vec2 centre, double speed, double dt) const;

  /// Has a cell centred on each node.
  Layout nodes_;
  double maxDistance_ = 0;
  double radius_ = 0;
  /// The narrowest corridors that the field leads through, along each axis.
  Vec2 width_;
  CellBox window_;
  /// The parts of the window that were filled, relative to its corner. Outside them, every cell is blocked
  /// and unreached, so that a refill need only undo these.
  Buffer<CellBox> filled_;

  Solids solids_;
  BitGrid open_;
  BitGrid rough_;
  /// Both are empty if the grid has no costs.
  Buffer<Grade> grades_;
  Buffer<double> factors_;

  Buffer<double> distances_;
  /// The step by which the search came to each node.
  Buffer<std::uint8_t> arrivals_;
  /// The number of each node's aim, above some bits that Aiming uses. It is negated where the aim does not
  /// serve every point of the cell.
  Buffer<int> marks_;
  Buffer<Aim> aims_;
  /// In order of index, and then as they were given.
  Buffer<Goal> goals_;
};

}  // namespace gamemath::navigation
