#pragma once

#include "shapes/convex.hpp"
#include "visibility/horizon.hpp"
#include "world/search.hpp"

namespace gamemath {

/// The outline of what a point can see.
class Visibility {
 public:
  struct Outline {
    Buffer<double> x;
    Buffer<double> y;
  };

  /// Empty from inside or on a solid surface, where every ray is stopped. It lasts until the next call.
  const Outline& from(World& world, const Filter& filter, Vec2 origin, double radius);

 private:
  void addEdge(Vec2 from, Vec2 to);
  void addArc(Vec2 centre, double radius, Vec2 normal);
  void addRing(const Convex& ring);

  Vec2 origin_;
  bool oneWay_ = false;
  Horizon horizon_;
  Outline outline_;
};

}  // namespace gamemath
