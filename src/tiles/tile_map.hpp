#pragma once

#include "tiles/tile_kinds.hpp"
#include "tiles/tile_lines.hpp"

namespace gamemath {

/// A grid of tiles, under a pyramid that lets a search skip empty ground and solid rock. A cell of level k
/// covers 2^k tiles each way, and has the contents of them all. Level 0 is the tiles.
///
/// A map does not know where it lies: `origin` is the place of its top-left corner.
class TileMap {
 public:
  /// Takes the definition's buffers. A map is filled once.
  void fill(TileMapDefinition& from, PolygonBuilder& builder);
  /// Allocates nothing. Returns whether the tile has changed.
  bool set(int column, int row, std::uint32_t tile);

  /// With the tiles as they are now.
  [[nodiscard]] const TileMapDefinition& definition() const { return definition_; }
  /// Its world gives it a number that no map there has had, when it is added and when a tile changes.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  void setRevision(std::uint64_t revision) { revision_ = revision; }

  [[nodiscard]] int levels() const { return levelStarts_.size(); }
  [[nodiscard]] int columns(int level = 0) const { return ((definition_.columns - 1) >> level) + 1; }
  [[nodiscard]] int rows(int level = 0) const { return ((rows_ - 1) >> level) + 1; }
  [[nodiscard]] Vec2 tileSize() const { return definition_.tileSize; }
  [[nodiscard]] const Vec2& tilesPerUnit() const { return tilesPerUnit_; }
  /// Relative to the map's.
  [[nodiscard]] Vec2 cornerOf(int column, int row) const {
    return {column * tileSize().x, row * tileSize().y};
  }

  /// As it was given; 0 outside the map.
  [[nodiscard]] std::uint32_t tileAt(int column, int row) const {
    return has(0, column, row) ? definition_.tiles[row * columns() + column] : 0;
  }
  /// The outside is empty.
  [[nodiscard]] Contents contentsAt(int level, int column, int row) const {
    return has(level, column, row) ? cells_[indexOf(level, column, row)] : contents::kGap;
  }
  /// Of the whole map.
  [[nodiscard]] Contents contents() const { return cells_[cells_.size() - 1]; }
  /// Whether a cell is one square, solid or one-way.
  [[nodiscard]] bool isFull(int column, int row) const {
    return (contentsAt(0, column, row) & contents::kFull) != 0;
  }
  [[nodiscard]] bool isSolid(int column, int row) const {
    return contentsAt(0, column, row) == contents::kSolid;
  }

  /// The shapes of a tile that is shaped, from its cell's corner.
  [[nodiscard]] std::span<const TileKinds::Part> partsAt(int column, int row) const {
    return kinds_.partsOf(tileAt(column, row));
  }
  [[nodiscard]] int shapeCountAt(int column, int row) const;
  [[nodiscard]] Shape shapeAt(int column, int row, int part, Vec2 origin) const;
  /// The rectangle of a cell. A solid tile reaches `weld` into the solid tiles beside it, so that a flat
  /// shape cannot lie in the seam.
  [[nodiscard]] Shape rectangleAt(int column, int row, Vec2 origin, double weld = 0) const;

  /// See TileKinds::overhang.
  [[nodiscard]] const Aabb& overhang() const { return kinds_.overhang(); }
  /// Holds the shapes of a cell of the pyramid, but for rounding.
  [[nodiscard]] Aabb boxOf(int level, int column, int row, Vec2 origin) const;
  /// No tile's is greater.
  [[nodiscard]] RoundingError roundingError(Vec2 origin) const {
    return {largestPart(origin) + kinds_.magnitude(), extent_};
  }
  /// Holds whatever a query may find touching the map, whichever tiles are set later.
  [[nodiscard]] Aabb looseBounds(Vec2 origin) const;
  /// The same for the tile that a cell has now.
  [[nodiscard]] Aabb looseBoundsOf(int column, int row, Vec2 origin) const;

  /// Another view of the cells. It is built on its first use, and follows `set` from then on.
  [[nodiscard]] const TileLines& lines() const {
    if (lines_.empty()) buildLines();
    return lines_;
  }

 private:
  [[nodiscard]] bool has(int level, int column, int row) const {
    return unsigned(column) < unsigned(columns(level)) && unsigned(row) < unsigned(rows(level));
  }
  [[nodiscard]] int indexOf(int level, int column, int row) const {
    return levelStarts_[level] + row * columns(level) + column;
  }
  void summarise(int level, int column, int row);
  void buildLines() const;

  TileMapDefinition definition_;
  std::uint64_t revision_ = 0;
  TileKinds kinds_;
  int rows_ = 0;
  Vec2 tilesPerUnit_;
  double extent_ = 0;
  Buffer<int> levelStarts_;
  Buffer<Contents> cells_;
  mutable TileLines lines_;
};

}  // namespace gamemath
