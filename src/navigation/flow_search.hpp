#pragma once

#include "navigation/bucket_queue.hpp"
#include "navigation/flow_field.hpp"
#include "navigation/nav_grid.hpp"

namespace gamemath::navigation {

struct FlowOptions {
  double radius = 0;
  bool diagonal = true;
  double maxDistance = kInfinity;
};

/// Fills flow fields. One serves every grid, since it remembers nothing but its memory.
class FlowSearch {
 public:
  /// The goals are finite. Those that are blocked or outside the map lead nowhere.
  void fill(FlowField& field, NavGrid& grid, std::span<const Vec2> goals, const FlowOptions& options);

 private:
  static void erase(FlowField& field);
  void findBoxes(const Layout& layout, std::span<const Vec2> goals, double maxDistance);
  void copyGround(FlowField& field, const Terrain& terrain, const BitGrid& open);
  void seed(FlowField& field, std::span<const Vec2> goals);
  void spreadEvenly(FlowField& field, const MoveTable& moves, const StepTable& steps);
  void spread(FlowField& field, const MoveTable& moves, const StepTable& steps);
  void markNearGoals(FlowField& field, const StepTable& steps, bool diagonal);
  void markInSight(FlowField& field, Vec2 goal) const;

  /// The parts of the map that can be within reach, and a box around them all.
  Buffer<CellBox> boxes_;
  CellBox window_;
  /// Never cleared, since it is read only inside the boxes.
  BitGrid uneven_;
  Buffer<int> seeds_;
  /// The cells that are marked as near a goal.
  Buffer<int> near_;
  std::array<Buffer<int>, 3> waves_;
  BucketQueue queue_;
};

}  // namespace gamemath::navigation
