#pragma once

#include "columns/set.hpp"
#include "world/filter.hpp"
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

  /// Entry k is for row k.
  struct Hits {
    /// -1 for a miss, whose `t` is infinite and whose normal is 0.
    Buffer<std::int32_t> id;
    Buffer<double> t;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// How many rows held NaN, or a coordinate past the limit.
    int skipped = 0;
  };

  /// The hits last until the next call.
  const Hits& sweep(World& world, const Filter& filter, const Movers& movers);

 private:
  Hits hits_;
};

}  // namespace gamemath
