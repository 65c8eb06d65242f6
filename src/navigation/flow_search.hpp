#pragma once

#include "navigation/aiming.hpp"
#include "navigation/bucket_queue.hpp"
#include "navigation/closest.hpp"
#include "navigation/flow_field.hpp"
#include "navigation/moves.hpp"
#include "navigation/nav_grid.hpp"

namespace gamemath::navigation {

struct FlowOptions {
  double radius = 0;
  bool diagonal = true;
  double maxDistance = kInfinity;
  bool closest = false;
};

/// Fills flow fields. One serves every grid, since it remembers nothing but its memory.
class FlowSearch {
 public:
  /// The goals are finite. Without `closest`, those inside a solid or outside the map lead nowhere.
  void fill(FlowField& field, NavGrid& grid, std::span<const Vec2> goals, const FlowOptions& options);

 private:
  static void erase(FlowField& field);
  void findBoxes(const Layout& layout, std::span<const Vec2> goals, const FlowOptions& options);
  void copyGround(FlowField& field, const Terrain& terrain, const Clearance& clearance);
  void seed(FlowField& field, const Solids& solids, Clearance& clearance, std::span<const Vec2> goals,
            int confinedCount);
  void spreadEvenly(FlowField& field, const MoveTable& moves, const StepTable& steps, Aiming& aiming);
  void spread(FlowField& field, const MoveTable& moves, const StepTable& steps, Aiming& aiming);

  /// The parts of the map that can be within reach, and a box around them all.
  Buffer<CellBox> boxes_;
  CellBox window_;
  /// Never cleared, since it is read only inside the boxes.
  BitGrid uneven_;
  Buffer<int> seeds_;
  Buffer<Aiming::Settled> settled_;
  Buffer<int> careful_;
  Buffer<Cell> entrances_;
  ClosestPlaces closest_;
  std::array<Buffer<int>, 3> waves_;
  BucketQueue queue_;
};

}  // namespace gamemath::navigation
