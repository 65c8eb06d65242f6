#include "tiles/tile_search.hpp"

#include "math/scalar.hpp"

namespace gamemath {
namespace {

/// A waiting cell is its level, above its index in that level.
constexpr int kIndexBits = 26;
static_assert(kMaxTiles == 1 << kIndexBits);

/// The most cells that are scanned. An overlap needs every tile in its box, but other probes gain by order.
constexpr int kLargestScan = 64;
constexpr int kLargestOrderedScan = 6;

}  // namespace

void TileSearch::open(int level, int column, int row, const Probe& probe) {
  const Vec2 size = map_->tileSize() * (1 << level);
  const Vec2 corner = origin_ + Vec2{column * size.x, row * size.y};
  const Aabb first = Aabb{corner, corner + size}.grown(margin_);
  const Aabb last = first.moved(size);
  BoxNode node;
  node.minX = {first.min.x, last.min.x, first.min.x, last.min.x};
  node.maxX = {first.max.x, last.max.x, first.max.x, last.max.x};
  node.minY = {first.min.y, first.min.y, last.min.y, last.min.y};
  node.maxY = {first.max.y, first.max.y, last.max.y, last.max.y};
  node.rank = {};
  for (int lane = 0; lane < 4; ++lane) {
    const int cellColumn = column + (lane & 1);
    const int cellRow = row + (lane >> 1);
    const Contents cell = map_->contentsAt(level, cellColumn, cellRow);
    node.layer[lane] = node.mask[lane] = (cell & wanted_) == 0 ? 0 : kAllLayers;
    node.child[lane] = level << kIndexBits | (cellRow * map_->columns(level) + cellColumn);
    if ((cell & contents::kOverhang) == 0) continue;
    node.minX[lane] += map_->overhang().min.x;
    node.minY[lane] += map_->overhang().min.y;
    node.maxX[lane] += map_->overhang().max.x;
    node.maxY[lane] += map_->overhang().max.y;
  }
  frontier_.open(node, probe);
}

void TileSearch::start(const TileMap& map, Vec2 origin, Contents wanted, const Probe& probe,
                       const Aabb& reach) {
  map_ = &map;
  origin_ = origin;
  wanted_ = wanted;
  margin_ = map.roundingError(origin).margin();
  const bool overhangs = (map.contents() & contents::kOverhang) != 0;
  Aabb local = reach.moved(-origin).grown(margin_);
  if (overhangs) local = {local.min - map.overhang().max, local.max - map.overhang().min};

  // A reach that misses the map gives a first cell past the last.
  const auto firstCell = [](double at, int count) { return truncate(clamp(at, 0, count)); };
  const auto lastCell = [](double at, int count) { return truncate(clamp(at + 1, 0, count)) - 1; };
  const Vec2 scale = map.tilesPerUnit();
  nextColumn_ = left_ = firstCell(local.min.x * scale.x, map.columns());
  top_ = firstCell(local.min.y * scale.y, map.rows());
  right_ = lastCell(local.max.x * scale.x, map.columns());
  bottom_ = lastCell(local.max.y * scale.y, map.rows());
  if (right_ < left_ || (map.contents() & wanted) == 0) bottom_ = top_ - 1;

  const int cells = (right_ - left_ + 1) * (bottom_ - top_ + 1);
  scanning_ = cells <= (overhangs                            ? 0
                        : probe.kind == Probe::Kind::Overlap ? kLargestScan
                                                             : kLargestOrderedScan);
  if (scanning_) return;
  // The walk starts as low as it can, so that the map's size costs nothing.
  int level = 0;
  while ((right_ >> level) - (left_ >> level) > 1 || (bottom_ >> level) - (top_ >> level) > 1) ++level;
  frontier_.clear();
  open(level, left_ >> level, top_ >> level, probe);
}

bool TileSearch::scan(int& column, int& row) {
  for (; top_ <= bottom_; ++top_, nextColumn_ = left_) {
    for (int at = nextColumn_; at <= right_; ++at) {
      if ((map_->contentsAt(0, at, top_) & wanted_) == 0) continue;
      column = at;
      row = top_;
      nextColumn_ = at + 1;
      return true;
    }
  }
  return false;
}

bool TileSearch::next(const Probe& probe, Occluder* occluder, int& column, int& row) {
  if (scanning_) return scan(column, row);
  for (int cell = 0; frontier_.pop(probe, cell);) {
    const int level = cell >> kIndexBits;
    const int index = cell & ((1 << kIndexBits) - 1);
    row = index / map_->columns(level);
    column = index - row * map_->columns(level);
    if (level == 0) return true;
    if (occluder == nullptr || !occluder->hides(map_->boxOf(level, column, row, origin_).grown(margin_)))
      open(level - 1, 2 * column, 2 * row, probe);
  }
  return false;
}

}  // namespace gamemath
