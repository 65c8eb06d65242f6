#pragma once

#include "shapes/shape.hpp"
#include "tiles/tile_kinds.hpp"

namespace gamemath {

/// A grid of tiles, under a pyramid that lets a search skip empty ground. A cell of level k covers 2^k
/// tiles each way, and is empty if they all are. Level 0 is the tiles.
class TileMap {
 public:
  /// Takes 1 to 2^26 tiles, in whole rows.
  void fill(std::span<const std::uint32_t> tiles, int columns, Vec2 tileSize, std::span<const TileKind> kinds,
            PolygonBuilder& builder);
  void set(int column, int row, std::uint32_t tile);

  [[nodiscard]] int columns(int level = 0) const { return ((columns_ - 1) >> level) + 1; }
  [[nodiscard]] int rows(int level = 0) const { return ((rows_ - 1) >> level) + 1; }
  [[nodiscard]] Vec2 tileSize() const { return tileSize_; }
  /// Relative to the map's.
  [[nodiscard]] Vec2 cornerOf(int column, int row) const { return {column * tileSize_.x, row * tileSize_.y}; }

  /// Empty to the right of the map and below it.
  [[nodiscard]] TileCode at(int level, int column, int row) const {
    return column < columns(level) && row < rows(level) ? cells_[indexOf(level, column, row)] : kEmptyTile;
  }

  /// A tile that is not empty, in a map whose corner is at `origin`. A solid tile reaches `weld` into the
  /// solid tiles beside it, so that a flat shape cannot lie in the seam.
  [[nodiscard]] Shape shapeOf(int column, int row, Vec2 origin, double weld) const;

 private:
  [[nodiscard]] int indexOf(int level, int column, int row) const {
    return levelStarts_[level] + row * columns(level) + column;
  }
  void summarise(int level, int column, int row);

  TileKinds kinds_;
  Vec2 tileSize_;
  int columns_ = 0;
  int rows_ = 0;
  Buffer<int> levelStarts_;
  Buffer<TileCode> cells_;
};

}  // namespace gamemath
