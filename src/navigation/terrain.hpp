#pragma once

#include <cstdint>
#include <span>

#include "navigation/legend.hpp"
#include "navigation/outline_cutter.hpp"
#include "world/raster.hpp"

namespace gamemath::navigation {

/// A map, or a part of one.
struct Patch {
  /// Where it lies among the terrain's cells. What is outside them is left out.
  CellBox box;
  std::span<const std::uint32_t> tiles;
  /// For a map from a Rasterizer: what that found in each cell, and the shapes, from the map's corner.
  std::span<const Coverage> coverage;
  std::span<const double> outlines;

  [[nodiscard]] int indexOf(Cell cell) const {
    return (cell.y - box.min.y) * box.size().x + cell.x - box.min.x;
  }
  /// Whether the outlines tell what is in a cell: it is not full, and the game has not changed its tile.
  [[nodiscard]] bool isAsRasterized(int index) const {
    return coverage[index] != Coverage::Full && tiles[index] == (coverage[index] == Coverage::Part ? 1 : 0);
  }
};

/// A map as a point sees it: what is solid, and what the rest costs.
class Terrain {
 public:
  /// Call it once, and then `paste` the whole map.
  void reset(const Layout& layout, const LegendDefinition& legend);
  /// Reads the patch by `legend`, or else by the terrain's own. Returns a box around the cells that changed.
  CellBox paste(const Patch& patch, const LegendDefinition* legend = nullptr);

  [[nodiscard]] const Layout& layout() const { return solids_.layout(); }
  [[nodiscard]] const Solids& solids() const { return solids_; }
  /// The cells that are not solid all over.
  [[nodiscard]] const BitGrid& floor() const { return solids_.floor(); }
  [[nodiscard]] std::span<const double> factors() const { return legend_.factors(); }
  [[nodiscard]] bool hasCosts() const { return factors().size() > kPlainGrade + 1; }

  /// The rest are only for a terrain that has costs.
  [[nodiscard]] const Grade* grades() const { return grades_.data() + border(); }
  [[nodiscard]] double factorAt(int index) const { return factors()[grades()[index]]; }
  /// The cells beside floor of another factor, where the order of steps matters.
  [[nodiscard]] const BitGrid& uneven() const { return uneven_; }

 private:
  [[nodiscard]] int border() const { return floor().stride() + 1; }
  /// Both return a box around the cells that changed.
  CellBox removeShapes(CellBox box, bool forRaster);
  CellBox addShapes(const Legend& legend, Cell cell, std::uint32_t tile);
  void addRaster(const Patch& patch, CellBox box);
  void markUneven(CellBox box);

  Legend legend_;
  /// That of the last patch that had its own.
  Legend patchLegend_;
  Solids solids_;
  BitGrid uneven_;
  Buffer<Grade> grades_;
  /// No tile's shapes have reached more cells than this beyond their own.
  Cell overhang_;
  OutlineCutter cutter_;
  Buffer<Vec2> ring_;
};

}  // namespace gamemath::navigation
