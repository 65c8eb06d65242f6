#pragma once

#include <array>
#include <memory>

#include "navigation/clearance.hpp"

namespace gamemath::navigation {

/// A terrain, and the clearances that were last asked for, which edits keep up to date.
class NavGrid {
 public:
  static constexpr int kKeptClearances = 16;

  /// Call it once. The map is within limits.hpp.
  void fill(const Layout& layout, const Patch& map, const LegendDefinition& legend);
  /// Reads the patch by `legend`, whose factors are among the grid's, or else by the grid's own.
  void setArea(const Patch& patch, const LegendDefinition* legend = nullptr);
  void setTile(Cell cell, std::uint32_t tile) { setArea({CellBox::of(cell), {&tile, 1}}); }

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const Layout& layout() const { return terrain_.layout(); }

  /// Valid until the next call.
  Clearance& clearanceFor(double radius);

 private:
  Terrain terrain_;
  /// The most recently used first. Those past `count_` are unfinished or missing.
  std::array<std::unique_ptr<Clearance>, kKeptClearances> clearances_;
  int count_ = 0;
  Footprint wanted_;
};

}  // namespace gamemath::navigation
