#pragma once

#include "index/tree_search.hpp"
#include "tiles/tile_map.hpp"
#include "world/body.hpp"

namespace gamemath {

/// Lets a search skip ground that its probe alone would admit.
class Occluder {
 public:
  virtual bool hides(const Aabb& box) = 0;

 protected:
  ~Occluder() = default;
};

/// Walks a tile map's pyramid as a tree, and yields the tiles that the probe admits, cheap ones early.
class TileSearch {
 public:
  /// Nothing outside `reach` is wanted.
  void start(const Body& body, const Probe& probe, const Aabb& reach);
  bool next(const Probe& probe, Occluder* occluder, int& column, int& row);

 private:
  [[nodiscard]] Aabb boxOf(int level, int column, int row) const;
  /// Opens four cells of a level, given the top-left one.
  void open(int level, int column, int row, const Probe& probe);

  const TileMap* map_ = nullptr;
  Vec2 origin_;
  double margin_ = 0;
  Frontier frontier_;
};

}  // namespace gamemath
