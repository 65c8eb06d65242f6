#pragma once

#include "tiles/cells.hpp"
#include "world/raster.hpp"
#include "world/search.hpp"

namespace gamemath {

/// Marks the cells of a grid that a world's surfaces overlap.
class Rasterizer {
 public:
  struct Grid {
    Vec2 corner;
    Vec2 cellSize;
    int columns = 0;
    int rows = 0;

    /// The fewest cells that cover a rectangle, from its top-left corner. Fails for none, or too many.
    static Grid over(const Shape& rectangle, Vec2 cellSize);
  };

  /// In reading order, 1 for a cell that `intersects` a surface, and 0 for the rest. It lasts until the next
  /// call. The grid has 1 to kMaxTiles cells.
  const Buffer<std::uint8_t>& run(World& world, const Filter& filter, const Grid& grid);
  /// The same cells in more detail, and the outlines of the shapes in them, from the grid's corner.
  [[nodiscard]] const Buffer<Coverage>& coverage() const { return coverage_; }
  [[nodiscard]] const Buffer<double>& outlines() const { return outlines_; }

 private:
  struct Edge {
    Vec2 from;
    Vec2 to;
  };

  [[nodiscard]] Shape rectangleOf(CellBlock cells) const;
  [[nodiscard]] bool overlaps(const Shape& shape, int column, int row) const;
  void fill(CellBlock cells);
  bool fillIfWholeCells(const Shape& shape, CellBlock cells);
  void mark(const Shape& shape);
  void markEach(const Shape& shape, CellBlock cells);
  void markBlock(const Shape& shape, CellBlock cells, std::span<Edge> edges);

  Grid grid_;
  double margin_ = 0;
  Buffer<Vec2> ring_;
  Buffer<Edge> edges_;
  Buffer<Coverage> coverage_;
  Buffer<double> outlines_;
  Buffer<std::uint8_t> marks_;
};

}  // namespace gamemath
