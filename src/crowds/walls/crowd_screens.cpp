#include "crowds/walls/crowd_screens.hpp"

#include "collision/contact.hpp"

namespace gamemath {
namespace {

/// Each screen costs every row a little, so further maps are drawn as plain boxes.
constexpr int kMostScreenedMaps = 4;
constexpr int kMostCellsAcross = 256;
/// A shape that is no rectangle is followed down to blocks of this many cells.
constexpr int kSmallestBlock = 9;

/// With few bodies, it is quicker to take them all than to find where the rows are.
constexpr int kFewBodies = 16;
constexpr int kRowsForEachBody = 64;

// Work is counted in cells drawn. With no screen, each row searches the world instead.
constexpr int kWorkOfShape = 8;
constexpr int kWorkOfRowSearch = 8;
constexpr int kLeastBudget = 64;

Screen screenOf(const Body& body) {
  return {body.map->neighbours(), body.shape.position, body.map->tilesPerUnit()};
}

bool outranks(const Body* a, const Body* b) {
  const auto cellsOf = [](const Body* body) { return body->map->columns() * body->map->rows(); };
  return std::pair(cellsOf(a), b->id) > std::pair(cellsOf(b), a->id);
}

}  // namespace

bool CrowdScreens::findShapes(World& world, const Filter& filter, const Aabb& area) {
  Search search(world, filter, Shape::rectangle(area));
  search.onlyOverhangingTiles(true);
  while (const Body* body = search.nextBody()) {
    if (body->map != nullptr && (body->map->contents() & contents::kTwoWay) != 0) maps_.push(body);
    if (!spend(1)) return false;
    while (const Surface* surface = search.nextSurface()) {
      if (!spend(kWorkOfShape)) return false;
      shapes_.push(surface->shape);
    }
  }
  return true;
}

bool CrowdScreens::draw(const Shape& shape, const CellBlock& cells) {
  const int columns = cells.columns();
  const int rows = cells.rows();
  if (shape.kind == Shape::Kind::Rectangle || columns * rows <= kSmallestBlock) {
    if (!spend(columns * rows)) return false;
    for (int row = cells.top; row < cells.bottom; ++row) {
      for (int column = cells.left; column < cells.right; ++column) grid_.occupy(column, row, false);
    }
    return true;
  }
  std::array halves{cells, cells};
  if (columns > rows)
    halves[0].right = halves[1].left += columns / 2;
  else
    halves[0].bottom = halves[1].top += rows / 2;
  return std::ranges::all_of(halves, [&](const CellBlock& half) {
    const Vec2 corner = origin_ + Vec2{double(half.left), double(half.top)} * cellSize_;
    const Vec2 size = Vec2{double(half.columns()), double(half.rows())} * cellSize_;
    const Aabb box = looseBounds(Shape::rectangle(corner, size)).grown(shape.roundingError().margin());
    return spend(kWorkOfShape) && (!intersects(Shape::rectangle(box), shape) || draw(shape, half));
  });
}

bool CrowdScreens::drawShapes(const MovingSet& rows, const Aabb& area) {
  Aabb all;
  for (const Shape& shape : shapes_) all.include(looseBounds(shape));
  all = {area.closestTo(all.min), area.closestTo(all.max)};
  // About as many cells as rows, so that clearing the grid costs each row next to nothing.
  const double cellsAcross = lesser(std::ceil(std::sqrt(rows.set.count)), double(kMostCellsAcross));
  origin_ = all.min;
  cellSize_ = greater(largestPart(all.size()) / cellsAcross, rows.usualSize());
  if (!(cellSize_ > 0)) return false;
  const auto cellOf = [&](Vec2 point) {
    const Vec2 cell = (all.closestTo(point) - origin_) / cellSize_;
    return std::pair(truncate(cell.x), truncate(cell.y));
  };
  const auto [lastColumn, lastRow] = cellOf(all.max);
  grid_.start(lastColumn + 1, lastRow + 1);
  screens_.push({grid_, origin_, {1 / cellSize_, 1 / cellSize_}});
  return std::ranges::all_of(shapes_, [&](const Shape& shape) {
    const Aabb box = looseBounds(shape);
    const auto [left, top] = cellOf(box.min);
    const auto [right, bottom] = cellOf(box.max);
    return draw(shape, {left, top, right + 1, bottom + 1});
  });
}

void CrowdScreens::gather(World& world, const Filter& filter, const MovingSet& rows) {
  assert(!filter.oneWay);
  maps_.clear();
  shapes_.clear();
  screens_.clear();
  budget_ = kLeastBudget + kWorkOfRowSearch * rows.set.count;
  const bool takesAll = world.store().size() < kFewBodies + rows.set.count / kRowsForEachBody;
  const Aabb area = takesAll ? Aabb{{}, {}}.grown(MovingSet::kFarthest) : rows.area();
  const bool found = findShapes(world, filter.narrowedTo(rows.allLayers()), area);

  const int screened = found ? std::min(maps_.size(), kMostScreenedMaps) : 0;
  std::partial_sort(maps_.begin(), maps_.begin() + screened, maps_.end(), outranks);
  mainMap_ = screened > 0 ? maps_[0] : nullptr;
  if (mainMap_ == nullptr) screens_.push(Screen::ofNothing());
  for (int k = 0; k < maps_.size(); ++k) {
    if (k < screened)
      screens_.push(screenOf(*maps_[k]));
    else
      shapes_.push(maps_[k]->shape);
  }
  if (found && (shapes_.empty() || drawShapes(rows, area))) return;
  screens_.resize(1);
  screens_.push(Screen::ofEverything());
}

}  // namespace gamemath
