#include "tiles/tile_map.hpp"

#include "support/failure.hpp"

namespace gamemath {

void TileMap::summarise(int level, int column, int row) {
  TileCode any = kEmptyTile;
  for (int k = 0; k < 4; ++k) any |= at(level - 1, 2 * column + k % 2, 2 * row + k / 2);
  cells_[indexOf(level, column, row)] = any;
}

void TileMap::fill(std::span<const std::uint32_t> tiles, int columnCount, Vec2 tileSize,
                   std::span<const TileKind> kinds, PolygonBuilder& builder) {
  kinds_.define(kinds, tileSize, builder);
  tileSize_ = tileSize;
  columns_ = columnCount;
  rows_ = static_cast<int>(tiles.size()) / columnCount;
  int cells = 0;
  for (int level = 0; level == 0 || columns(level - 1) * rows(level - 1) > 1; ++level) {
    levelStarts_.push(cells);
    cells += columns(level) * rows(level);
  }
  TileCode* code = cells_.resize(cells);
  for (const std::uint32_t tile : tiles) *code++ = kinds_.codeOf(tile);
  for (int level = 1; level < levelStarts_.size(); ++level) {
    for (int row = 0; row < rows(level); ++row) {
      for (int column = 0; column < columns(level); ++column) summarise(level, column, row);
    }
  }
}

void TileMap::set(int column, int row, std::uint32_t tile) {
  if (column < 0 || row < 0 || column >= columns_ || row >= rows_) fail(Failure::OutsideMap, column, row);
  cells_[indexOf(0, column, row)] = kinds_.codeOf(tile);
  for (int level = 1; level < levelStarts_.size(); ++level) summarise(level, column >> level, row >> level);
}

Shape TileMap::shapeOf(int column, int row, Vec2 origin, double weld) const {
  const TileCode code = at(0, column, row);
  const Vec2 corner = origin + cornerOf(column, row);
  if (code >= kFirstSlope)
    return {.kind = Shape::Kind::Polygon, .position = corner, .polygon = kinds_.slopeOf(code)};
  Vec2 size = tileSize_;
  if (weld > 0 && code == kSolidTile) {
    if (at(0, column + 1, row) == kSolidTile) size.x += weld;
    if (at(0, column, row + 1) == kSolidTile) size.y += weld;
  }
  return Shape::rectangle(corner, size);
}

}  // namespace gamemath
