#include "tiles/tile_query.hpp"

#include "collision/contact.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

bool overlapsTile(const Shape& shape, const TileMap& map, Vec2 origin, int column, int row) {
  for (int part = 0, parts = map.shapeCountAt(column, row); part < parts; ++part) {
    if (intersects(shape, map.shapeAt(column, row, part, origin))) return true;
  }
  return false;
}

}  // namespace

bool OutsideShape::hides(const Aabb& box) {
  return !intersects(shape_, Shape::rectangle(box.grown(margin_)));
}

const TileQuery::Tiles& TileQuery::overlapping(const TileMap& map, Vec2 origin, const Shape& shape) {
  cells_.clear();
  const Probe probe = Probe::overlap(looseBounds(shape));
  OutsideShape outside(shape);
  TileSearch search;
  search.start(map, origin, contents::kAnything, probe, probe.box);
  for (int column = 0, row = 0; search.next(probe, &outside, column, row);) {
    if (overlapsTile(shape, map, origin, column, row)) cells_.push(row * map.columns() + column);
  }
  if (!std::ranges::is_sorted(cells_))
    radixSort(cells_, 0, std::bit_width(unsigned(map.columns() * map.rows())), scratch_);

  std::int32_t* column = tiles_.column.renew(cells_.size());
  std::int32_t* row = tiles_.row.renew(cells_.size());
  for (const std::uint64_t cell : cells_) {
    *column++ = static_cast<int>(cell) % map.columns();
    *row++ = static_cast<int>(cell) / map.columns();
  }
  return tiles_;
}

}  // namespace gamemath
