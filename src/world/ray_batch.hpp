#pragma once

#include "columns/set.hpp"
#include "world/filter.hpp"
#include "world/first_hits.hpp"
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

  /// The hits last until the next call.
  const FirstHits& cast(World& world, const Filter& filter, const Rays& rays);

 private:
  /// If the filter admits a map that suits CleanRays, and few other bodies, returns it and keeps their boxes.
  const Body* findMainMap(World& world, const Filter& filter, int rayCount);

  Buffer<Aabb> others_;
  FirstHits hits_;
};

}  // namespace gamemath
