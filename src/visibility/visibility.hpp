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
  void addBox(const Aabb& box);
  void addShape(const Shape& shape);
  /// Adds a cell of a map's pyramid.
  void addTiles(const Body& body, int level, int column, int row);
  void findBodies(World& world, const Filter& filter);

  Vec2 origin_;
  double radius_ = 0;
  Vec2 up_;
  Contents wantedTiles_ = 0;
  /// Of the surface that is being added.
  bool oneWay_ = false;
  /// Each body in range: roughly its distance, above its id.
  Buffer<std::uint64_t> bodies_;
  Buffer<std::uint64_t> scratch_;
  Horizon horizon_;
  Outline outline_;
};

}  // namespace gamemath
