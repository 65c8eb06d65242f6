#pragma once

#include "index/tree_search.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// Lets a search skip ground that its probe alone would admit.
class Occluder {
 public:
  virtual bool hides(const Aabb& box) = 0;

 protected:
  ~Occluder() = default;
};

/// Yields the tiles that a probe may admit. A few cells are simply scanned. For more, the map's pyramid is
/// walked as a tree, cheap cells first.
class TileSearch {
 public:
  /// Only tiles with some of the `wanted` contents are yielded, and nothing outside `reach` is needed.
  void start(const TileMap& map, Vec2 origin, Contents wanted, const Probe& probe, const Aabb& reach);
  bool next(const Probe& probe, Occluder* occluder, int& column, int& row);

 private:
  /// Opens four cells of a level, given the top-left one.
  void open(int level, int column, int row, const Probe& probe);
  bool scan(int& column, int& row);

  const TileMap* map_ = nullptr;
  Vec2 origin_;
  Contents wanted_ = 0;
  double margin_ = 0;
  bool scanning_ = false;
  /// The cells in reach, ends included. A scan goes on from `nextColumn_` in the row `top_`.
  int left_ = 0;
  int top_ = 0;
  int right_ = 0;
  int bottom_ = 0;
  int nextColumn_ = 0;
  Frontier frontier_;
};

}  // namespace gamemath
