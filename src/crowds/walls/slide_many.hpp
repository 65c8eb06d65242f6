#pragma once

#include "crowds/walls/crowd_screens.hpp"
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
    /// How many rows held NaN or Infinity, or would have overflowed. They stay as they were.
    int skipped = 0;
  };

  /// Writes the positions and velocities, which must be columns of floats or doubles. The hits last until
  /// the next call.
  const Hits& slide(World& world, const Filter& filter, const MovingSet& rows, MoveWorkspace& workspace);

 private:
  CrowdScreens screens_;
  Hits hits_;
};

}  // namespace gamemath
