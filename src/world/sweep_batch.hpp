#pragma once

#include "columns/set.hpp"
#include "world/filter.hpp"
#include "world/first_hits.hpp"
#include "world/world.hpp"

namespace gamemath {

/// Sweeps each row of a set through a world. Each gets the very answer that it would get alone.
class SweepBatch {
 public:
  struct Movers {
    /// A row's mask narrows the filter's.
    Set set;
    Column vx;
    Column vy;
    double dt = 0;
    /// Whether a body's mask must take a row's layer. A single sweep has no layer.
    bool layered = false;
  };

  /// The hits last until the next call.
  const FirstHits& sweep(World& world, const Filter& filter, const Movers& movers);

 private:
  FirstHits hits_;
};

}  // namespace gamemath
