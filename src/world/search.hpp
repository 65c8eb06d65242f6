#pragma once

#include "tiles/tile_search.hpp"
#include "world/world.hpp"

namespace gamemath {

struct Neighbourhood;

/// Which bodies a search sees.
struct Filter {
  std::uint32_t mask = kAllLayers;
  int ignore = 0;
  bool sensors = false;
  /// If set, a body's mask must also take this one's layer.
  const Body* mover = nullptr;

  /// If set, nothing else is seen.
  const Body* only = nullptr;
  /// If set, what this filter sees in one place. It spares Search::next the trees there.
  const Neighbourhood* nearby = nullptr;

  static Filter blocking(const Body& mover) { return {mover.layers.mask, mover.id, false, &mover}; }
};

/// A body's shape, or one tile.
struct Surface {
  Shape shape;
  int id = 0;
  int column = -1;
  int row = -1;
  bool oneWay = false;
};

/// The surfaces in a box, gathered once for the several searches of one move.
struct Neighbourhood {
  static constexpr int kMostSurfaces = 24;

  Aabb box;
  int count = 0;
  std::array<Surface, kMostSurfaces> surfaces;
  std::array<Aabb, kMostSurfaces> boxes;

  /// Returns false if there are too many to be worth it.
  bool gather(World& world, const Filter& filter, const Shape& shape, double margin);
};

/// The bodies or surfaces that may answer a query. Nothing may change the world while it lasts.
class Search {
 public:
  /// For what `shape` may meet as it moves by `delta`, or come within `margin` of.
  Search(World& world, const Filter& filter, const Shape& shape, Vec2 delta = {}, double margin = 0);
  /// For what is within `maxDistance` of a point, near things early.
  Search(World& world, const Filter& filter, Vec2 point, double maxDistance);

  /// Skips all that costs more: a fraction of the move, or a distance.
  void limitTo(double cost, int id = INT_MAX) {
    probe_.limit = cost;
    probe_.limitRank = id;
  }
  /// Flat shapes get tiles that are welded together, unless edges count for them anyway.
  void keepSeams() { welding_ = false; }
  void skipTilesBehind(Occluder& occluder) { occluder_ = &occluder; }

  /// The next body, or null.
  const Body* nextBody();
  /// The next surface of that body, or null. It lasts until the next call.
  const Surface* nextSurface();
  /// The next surface of any body.
  const Surface* next();

 private:
  World& world_;
  Filter filter_;
  Probe probe_;
  Aabb reach_;
  bool welding_ = false;
  Occluder* occluder_ = nullptr;
  BodyIndex* index_ = nullptr;
  int indexesStarted_ = 0;
  const Body* body_ = nullptr;
  bool bodyStarted_ = false;
  int nextNearby_ = 0;
  Surface surface_;
  TreeSearch bodies_;
  TileSearch tiles_;
};

}  // namespace gamemath
