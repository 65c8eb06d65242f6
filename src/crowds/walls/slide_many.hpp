#pragma once

#include "crowds/walls/wall_grids.hpp"
#include "movement/workspace.hpp"

namespace gamemath {

/// Moves the rows of a set through a world, each as `slideShape` would, to within rounding.
class CrowdSlider {
 public:
  /// The rows that hit something, in the set's order, with their first hits.
  struct Hits {
    Buffer<std::int32_t> index;
    Buffer<std::int32_t> id;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// The rows that had no way out of an overlap.
    Buffer<std::int32_t> crushed;
    /// How many rows held NaN or Infinity, or would have overflowed. They stay as they were.
    int skipped = 0;
  };

  /// Writes the positions and velocities, which must be columns of floats or doubles. `grids` must be kept
  /// for this world alone. The hits last until the next call.
  const Hits& slide(World& world, WallGrids& grids, const Filter& filter, const MovingSet& rows,
                    MoveWorkspace& workspace);

 private:
  /// The rows that are not plainly free, and the planes of their cells.
  Buffer<std::int32_t> left_;
  Buffer<const BoundingPlanes*> planes_;
  WallList found_;
  Hits hits_;
};

}  // namespace gamemath
