#pragma once

#include <tuple>

#include "tiles/tile_search.hpp"
#include "world/filter.hpp"
#include "world/world.hpp"

namespace gamemath {

/// A body's shape, or one shape of a tile.
struct Surface {
  Shape shape;
  int id = 0;
  int column = -1;
  int row = -1;
  bool oneWay = false;
  /// Which of its tile's shapes it is.
  int part = 0;
};

/// An order of surfaces that settles ties, whatever order a search found them in.
inline bool precedes(const Surface& a, const Surface& b) {
  return std::tie(a.id, a.row, a.column, a.part) < std::tie(b.id, b.row, b.column, b.part);
}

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
  /// For a query in which touching counts, such as a ray. Otherwise a flat shape gets tiles that are welded
  /// together, and a point is not shown other points.
  void keepSeams() {
    welding_ = false;
    probe_.layers.layer = kAllLayers;
  }
  /// Whether the maps to come yield only the tiles that reach outside their cells.
  void onlyOverhangingTiles(bool only) { wanted_ = only ? contents::kOverhang : filter_.wantedTiles(); }
  void skipTilesBehind(Occluder& occluder) { occluder_ = &occluder; }

  /// The next body, or null.
  const Body* nextBody();
  /// The next surface of that body, or null. It lasts until the next call.
  const Surface* nextSurface();
  /// The next surface of any body.
  const Surface* next();

 private:
  /// The next shape of the present tile that is in reach, or null.
  const Surface* nextPart();

  World& world_;
  Filter filter_;
  Contents wanted_ = filter_.wantedTiles();
  Probe probe_;
  Aabb reach_;
  bool welding_ = false;
  Occluder* occluder_ = nullptr;
  BodyIndex* index_ = nullptr;
  int indexesStarted_ = 0;
  const Body* body_ = nullptr;
  bool bodyStarted_ = false;
  Surface surface_;
  /// What is left of the present tile's shapes.
  std::span<const TileKinds::Part> parts_;
  TreeSearch bodies_;
  TileSearch tiles_;
};

}  // namespace gamemath
