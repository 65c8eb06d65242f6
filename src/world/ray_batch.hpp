#pragma once

#include "columns/set.hpp"
#include "world/filter.hpp"
#include "world/world.hpp"

namespace gamemath {

/// Casts a column of rays into a world. Each gets the very answer that it would get alone.
class RayBatch {
 public:
  struct Rays {
    /// Points. A ray's mask narrows the filter's.
    Set starts;
    Column endX;
    Column endY;
    /// Whether a body's mask must take a ray's layer. A single ray has no layer, and so by default nor do
    /// these.
    bool layered = false;
  };

  /// Entry k is for ray k.
  struct Hits {
    /// -1 for a miss, whose `t` is infinite and whose normal is 0.
    Buffer<std::int32_t> id;
    Buffer<double> t;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// How many rays held NaN, or a coordinate past the limit.
    int skipped = 0;
  };

  /// The hits last until the next call.
  const Hits& cast(World& world, const Filter& filter, const Rays& rays);

 private:
  /// If the filter admits a map that suits CleanRays, and few other bodies, returns it and keeps their boxes.
  const Body* findMainMap(World& world, const Filter& filter, int rayCount);

  Buffer<Aabb> others_;
  Hits hits_;
};

}  // namespace gamemath
