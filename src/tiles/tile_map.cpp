#include "tiles/tile_map.hpp"

#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {

void TileMap::summarise(int level, int column, int row) {
  Contents all = 0;
  for (int k = 0; k < 4; ++k) all |= contentsAt(level - 1, 2 * column + k % 2, 2 * row + k / 2);
  cells_[indexOf(level, column, row)] = all;
}

void TileMap::fill(TileMapDefinition& from, PolygonBuilder& builder) {
  assert(from.columns > 0 && !from.tiles.empty() && from.tiles.size() % from.columns == 0);
  assert(from.tiles.size() <= kMaxTiles && cells_.empty());
  definition_ = std::move(from);
  kinds_.define(definition_, builder);
  rows_ = definition_.tiles.size() / definition_.columns;
  tilesPerUnit_ = {1 / tileSize().x, 1 / tileSize().y};
  extent_ = largestPart(cornerOf(columns(), rows())) + kinds_.magnitude();

  int cells = 0;
  for (int level = 0; level == 0 || columns(level - 1) * rows(level - 1) > 1; ++level) {
    levelStarts_.push(cells);
    cells += columns(level) * rows(level);
  }
  Contents* cell = cells_.resize(cells);
  std::uint32_t lastTile = 0;
  Contents lastContents = contents::kGap;
  for (const std::uint32_t tile : definition_.tiles) {
    if (std::exchange(lastTile, tile) != tile) lastContents = kinds_.contentsOf(tile);
    if ((lastContents & contents::kOverhang) != 0) kinds_.place(tile, 1);
    *cell++ = lastContents;
  }
  for (int level = 1; level < levels(); ++level) {
    for (int row = 0; row < rows(level); ++row) {
      for (int column = 0; column < columns(level); ++column) summarise(level, column, row);
    }
  }
}

bool TileMap::set(int column, int row, std::uint32_t tile) {
  if (!has(0, column, row)) fail(failures::kOutsideMap, column, row);
  const int index = indexOf(0, column, row);
  const std::uint32_t old = std::exchange(definition_.tiles[index], tile);
  if (old == tile) return false;
  kinds_.place(tile, 1);
  kinds_.place(old, -1);
  cells_[index] = kinds_.contentsOf(tile);
  for (int level = 1; level < levels(); ++level) summarise(level, column >> level, row >> level);
  if (!lines_.empty()) lines_.set(column, row, (cells_[index] & contents::kAnything) != 0);
  return true;
}

int TileMap::shapeCountAt(int column, int row) const {
  return isFull(column, row) ? 1 : static_cast<int>(partsAt(column, row).size());
}

Shape TileMap::shapeAt(int column, int row, int part, Vec2 origin) const {
  assert(part < shapeCountAt(column, row));
  if (isFull(column, row)) return rectangleAt(column, row, origin);
  return partsAt(column, row)[part].shape.moved(origin + cornerOf(column, row));
}

Shape TileMap::rectangleAt(int column, int row, Vec2 origin, double weld) const {
  Vec2 size = tileSize();
  if (weld > 0 && isSolid(column, row)) {
    if (isSolid(column + 1, row)) size.x += weld;
    if (isSolid(column, row + 1)) size.y += weld;
  }
  return Shape::rectangle(origin + cornerOf(column, row), size);
}

Aabb TileMap::boxOf(int level, int column, int row, Vec2 origin) const {
  const int side = 1 << level;
  const Aabb box{origin + cornerOf(column * side, row * side),
                 origin + cornerOf((column + 1) * side, (row + 1) * side)};
  if ((contentsAt(level, column, row) & contents::kOverhang) == 0) return box;
  return {box.min + overhang().min, box.max + overhang().max};
}

Aabb TileMap::looseBounds(Vec2 origin) const {
  const Aabb& widest = kinds_.widestOverhang();
  return Aabb{origin + widest.min, origin + cornerOf(columns(), rows()) + widest.max}.grown(
      roundingError(origin).margin());
}

Aabb TileMap::looseBoundsOf(int column, int row, Vec2 origin) const {
  Aabb box{{}, tileSize()};
  for (const TileKinds::Part& part : partsAt(column, row)) box.include(part.bounds);
  return box.moved(origin + cornerOf(column, row)).grown(roundingError(origin).margin());
}

void TileMap::buildLines() const {
  lines_.start(columns(), rows());
  for (int row = 0, index = 0; row < rows(); ++row) {
    for (int column = 0; column < columns(); ++column, ++index) {
      if ((cells_[index] & contents::kAnything) != 0) lines_.set(column, row, true);
    }
  }
}

}  // namespace gamemath
