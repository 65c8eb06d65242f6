#pragma once

#include "navigation/clearance.hpp"

namespace gamemath::navigation {

/// Of the places near an open node that a circle can go straight to, the one nearest to `target`.
Vec2 approach(const Solids& solids, Vec2 node, Vec2 target, double radius);

/// Where ways to some goals end, for walkers that may start anywhere.
class ClosestPlaces {
 public:
  /// For each goal and each region, the places of that region that are nearest to the goal.
  std::span<const Vec2> find(const Solids& solids, Clearance& clearance, std::span<const Vec2> goals,
                             double radius);
  /// How many of the last places are nodes that only their own regions may head for.
  [[nodiscard]] int confinedCount() const { return confined_.size(); }

 private:
  struct Entrance {
    int goal;
    Cell node;
  };

  /// A node of the rim, and the nearest of the goals that it is the nearest node to.
  struct RimNode {
    Cell node;
    int goal = -1;
  };

  /// Takes a region out of `left_`, and lists its nodes that have a closed neighbour.
  void flood(const BitGrid& open, Cell first);

  BitGrid left_;
  Buffer<Cell> cells_;
  Buffer<RimNode> rim_;
  Buffer<Entrance> entrances_;
  Buffer<Vec2> places_;
  Buffer<Vec2> confined_;
};

}  // namespace gamemath::navigation
