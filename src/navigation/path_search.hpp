#pragma once

#include <cstdint>

#include "navigation/bucket_queue.hpp"
#include "navigation/nav_grid.hpp"

namespace gamemath::navigation {

/// The cheapest way between two cells. One serves every grid, since it remembers nothing but its memory.
class PathSearch {
 public:
  /// Appends cells from `start` to `goal`, each in a straight or diagonal line from the last, and returns
  /// whether there is a way. Both cells are open.
  bool find(const Terrain& terrain, Clearance& clearance, Cell start, Cell goal, bool diagonal,
            Buffer<Cell>& cells);

 private:
  class Run;

  /// The jump that reached a cell at its least cost so far.
  struct Arrival {
    std::uint8_t direction : 4;
    bool expanded : 1;
    std::uint8_t steps;
  };

  void forget();

  /// For each cell. Between searches, every cost is infinite.
  Buffer<double> costs_;
  Buffer<Arrival> arrivals_;
  Buffer<int> reached_;
  BucketQueue queue_;
  /// Cells whose estimate is that of the cell in hand. They go first, the latest first.
  Buffer<BucketQueue::Item> ties_;
};

}  // namespace gamemath::navigation
