// A block of cells that a shape's rim does not come near is wholly inside the shape or wholly outside, and
// one cell answers for all. Other blocks are halved, so the tests follow the length of the rim, and not the
// area. Each block hands its halves only those edges that came near it.

#include "world/rasterizer.hpp"

#include "collision/contact.hpp"
#include "shapes/core_ring.hpp"
#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace failures {

constexpr Failure kEmptyArea{"area has no width or no height"};
constexpr Failure kTooManyCells{
    "area has {subject} by {value} cells, over the limit of 67,108,864; use a larger tileSize"};

}  // namespace failures

namespace {

/// A block of no more cells than this is not worth halving.
constexpr int kFewCells = 4;
/// Nor is a shape that covers no more than this worth tracing.
constexpr int kSmallShapeCells = 36;

double distanceToEdge(Vec2 point, Vec2 from, Vec2 to) {
  const double lengthSquared = distanceSq(from, to);
  const double t = lengthSquared > 0 ? clamp(dot(point - from, to - from) / lengthSquared, 0, 1) : 0;
  return distance(point, lerp(from, to, t));
}

}  // namespace

Rasterizer::Grid Rasterizer::Grid::over(const Shape& rectangle, Vec2 cellSize) {
  if (rectangle.isFlat()) fail(failures::kEmptyArea);
  // A side that is whole cells but for rounding gets no extra one.
  const auto cellsAlong = [](double side, double cell) {
    const double count = std::abs(side) / cell;
    return greater(std::ceil(count - RoundingError{0, count}.bound()), 1.0);
  };
  const double columns = cellsAlong(rectangle.size.x, cellSize.x);
  const double rows = cellsAlong(rectangle.size.y, cellSize.y);
  if (columns * rows > kMaxTiles) fail(failures::kTooManyCells, columns, rows);
  return {bounds(rectangle).min, cellSize, static_cast<int>(columns), static_cast<int>(rows)};
}

Shape Rasterizer::rectangleOf(CellBlock cells) const {
  const auto scaled = [&](int across, int down) {
    return Vec2{across * grid_.cellSize.x, down * grid_.cellSize.y};
  };
  return Shape::rectangle(grid_.corner + scaled(cells.left, cells.top),
                          scaled(cells.columns(), cells.rows()));
}

/// By more than rounding, or a wall would take the cells beside it too.
bool Rasterizer::overlaps(const Shape& shape, int column, int row) const {
  const Shape cell = rectangleOf({column, row, column + 1, row + 1});
  const Vec2 inset = lesser(Vec2{margin_, margin_}, cell.size / 4);
  return intersects(Shape::rectangle(cell.position + inset, cell.size - inset * 2), shape);
}

void Rasterizer::fill(CellBlock cells) {
  for (int row = cells.top; row < cells.bottom; ++row)
    std::fill_n(coverage_.data() + row * grid_.columns + cells.left, cells.columns(), Coverage::Full);
}

/// Such a rectangle needs no outline. Of `cells`, which are those around it, each is inside it or outside.
bool Rasterizer::fillIfWholeCells(const Shape& shape, CellBlock cells) {
  if (shape.kind != Shape::Kind::Rectangle || shape.isFlat()) return false;
  const Aabb box = bounds(shape).moved(-grid_.corner);
  bool isWhole = true;
  const auto lineAt = [&](double place, double side, int first, int last) {
    const int line = std::clamp(cellAt(place + side / 2, side), first, last);
    isWhole &= std::abs(clamp(place, first * side, last * side) - line * side) <= margin_;
    return line;
  };
  const CellBlock inside{lineAt(box.min.x, grid_.cellSize.x, cells.left, cells.right),
                         lineAt(box.min.y, grid_.cellSize.y, cells.top, cells.bottom),
                         lineAt(box.max.x, grid_.cellSize.x, cells.left, cells.right),
                         lineAt(box.max.y, grid_.cellSize.y, cells.top, cells.bottom)};
  if (isWhole) fill(inside);
  return isWhole;
}

void Rasterizer::markEach(const Shape& shape, CellBlock cells) {
  for (int row = cells.top; row < cells.bottom; ++row) {
    for (int column = cells.left; column < cells.right; ++column) {
      Coverage& cell = coverage_[row * grid_.columns + column];
      if (cell == Coverage::None && overlaps(shape, column, row)) cell = Coverage::Part;
    }
  }
}

void Rasterizer::markBlock(const Shape& shape, CellBlock cells, std::span<Edge> edges) {
  const auto [left, top, right, bottom] = cells;
  if (cells.columns() * cells.rows() <= kFewCells) return markEach(shape, cells);

  const Shape block = rectangleOf(cells);
  const double reach =
      length(block.size) / 2 + block.roundingError().margin() + shape.roundingError().margin();
  const auto far = std::partition(edges.begin(), edges.end(), [&](const Edge& edge) {
    return std::abs(distanceToEdge(block.position + block.size / 2, edge.from, edge.to) - shape.radius) <=
           reach;
  });
  edges = {edges.begin(), far};
  if (edges.empty()) {
    if (overlaps(shape, left, top)) fill(cells);
  } else if (cells.columns() > cells.rows()) {
    markBlock(shape, {left, top, (left + right) / 2, bottom}, edges);
    markBlock(shape, {(left + right) / 2, top, right, bottom}, edges);
  } else {
    markBlock(shape, {left, top, right, (top + bottom) / 2}, edges);
    markBlock(shape, {left, (top + bottom) / 2, right, bottom}, edges);
  }
}

void Rasterizer::mark(const Shape& shape) {
  const Aabb box = looseBounds(shape).grown(margin_).moved(-grid_.corner);
  const CellBlock cells{std::max(cellAt(box.min.x, grid_.cellSize.x), 0),
                        std::max(cellAt(box.min.y, grid_.cellSize.y), 0),
                        std::min(cellAt(box.max.x, grid_.cellSize.x) + 1, grid_.columns),
                        std::min(cellAt(box.max.y, grid_.cellSize.y) + 1, grid_.rows)};
  if (cells.left >= cells.right || cells.top >= cells.bottom) return;
  if (fillIfWholeCells(shape, cells)) return;
  traceCore(shape, ring_);
  outlines_.push(ring_.size());
  outlines_.push(shape.radius);
  for (const Vec2 point : ring_)
    outlines_.append(std::array{point.x - grid_.corner.x, point.y - grid_.corner.y});
  if (cells.columns() * cells.rows() <= kSmallShapeCells) return markEach(shape, cells);
  edges_.clear();
  for (int k = 0; k < ring_.size(); ++k) edges_.push({ring_[k], ring_[(k + 1) % ring_.size()]});
  markBlock(shape, cells, edges_);
}

const Buffer<std::uint8_t>& Rasterizer::run(World& world, const Filter& filter, const Grid& grid) {
  assert(grid.columns > 0 && grid.rows > 0 && grid.columns <= kMaxTiles / grid.rows);
  grid_ = grid;
  coverage_.assign(grid.columns * grid.rows, Coverage::None);
  outlines_.clear();
  const Shape area = rectangleOf({0, 0, grid.columns, grid.rows});
  margin_ = area.roundingError().margin();
  Search search(world, filter, area);
  while (const Surface* surface = search.next()) mark(surface->shape);
  std::ranges::transform(coverage_, marks_.renew(coverage_.size()),
                         [](Coverage cell) { return cell != Coverage::None; });
  return marks_;
}

}  // namespace gamemath
