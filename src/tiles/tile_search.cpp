#include "tiles/tile_search.hpp"

#include "math/scalar.hpp"

namespace gamemath {
namespace {

/// A waiting cell is its level, above its index in that level.
constexpr int kIndexBits = 26;

}  // namespace

Aabb TileSearch::boxOf(int level, int column, int row) const {
  const Vec2 size = map_->tileSize() * (1 << level);
  const Vec2 corner = origin_ + Vec2{column * size.x, row * size.y};
  return Aabb{corner, corner + size}.grown(margin_);
}

void TileSearch::open(int level, int column, int row, const Probe& probe) {
  const Aabb first = boxOf(level, column, row);
  const Aabb last = first.moved(map_->tileSize() * (1 << level));
  BoxNode node;
  node.minX = {first.min.x, last.min.x, first.min.x, last.min.x};
  node.maxX = {first.max.x, last.max.x, first.max.x, last.max.x};
  node.minY = {first.min.y, first.min.y, last.min.y, last.min.y};
  node.maxY = {first.max.y, first.max.y, last.max.y, last.max.y};
  node.rank = {};
  for (int lane = 0; lane < 4; ++lane) {
    const int cellColumn = column + (lane & 1);
    const int cellRow = row + (lane >> 1);
    node.layer[lane] = node.mask[lane] = map_->at(level, cellColumn, cellRow) == kEmptyTile ? 0 : kAllLayers;
    node.child[lane] = level << kIndexBits | (cellRow * map_->columns(level) + cellColumn);
  }
  frontier_.open(node, probe);
}

void TileSearch::start(const Body& body, const Probe& probe, const Aabb& reach) {
  map_ = body.map;
  origin_ = body.shape.position;
  margin_ = body.shape.roundingError().margin();
  const Aabb local = reach.moved(-origin_).grown(margin_);
  const auto cell = [](double coordinate, double size, int count) {
    return static_cast<int>(clamp(coordinate / size, 0, count - 1));
  };
  const int left = cell(local.min.x, map_->tileSize().x, map_->columns());
  const int top = cell(local.min.y, map_->tileSize().y, map_->rows());
  const int right = cell(local.max.x, map_->tileSize().x, map_->columns());
  const int bottom = cell(local.max.y, map_->tileSize().y, map_->rows());
  // The search starts as low as it can, so that the map's size costs nothing.
  int level = 0;
  while ((right >> level) - (left >> level) > 1 || (bottom >> level) - (top >> level) > 1) ++level;
  frontier_.clear();
  open(level, left >> level, top >> level, probe);
}

bool TileSearch::next(const Probe& probe, Occluder* occluder, int& column, int& row) {
  for (int cell = 0; frontier_.pop(probe, cell);) {
    const int level = cell >> kIndexBits;
    const int index = cell & ((1 << kIndexBits) - 1);
    row = index / map_->columns(level);
    column = index - row * map_->columns(level);
    if (level == 0) return true;
    if (occluder == nullptr || !occluder->hides(boxOf(level, column, row)))
      open(level - 1, 2 * column, 2 * row, probe);
  }
  return false;
}

}  // namespace gamemath
