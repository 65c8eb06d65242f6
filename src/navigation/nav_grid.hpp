#pragma once

#include <array>
#include <memory>

#include "navigation/footprint.hpp"
#include "navigation/jump_stops.hpp"
#include "navigation/regions.hpp"
#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// The map as the walkers of one footprint see it. All of it follows from the terrain as it is now.
struct Clearance {
  Footprint footprint;
  BitGrid open;
  JumpStops stops;
  Regions regions;
};

/// A terrain, and the clearances that were last asked for, which edits keep up to date.
class NavGrid {
 public:
  static constexpr int kKeptClearances = 16;

  /// Call it once. The tiles are within limits.hpp, and the rest is as for Legend::define.
  void fill(const Layout& layout, std::span<const std::uint32_t> tiles, std::span<const TileCost> costs,
            bool othersBlock);
  void setTile(Cell cell, std::uint32_t tile);

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const Layout& layout() const { return terrain_.layout(); }

  /// Valid until the next call.
  Clearance& clearanceFor(double radius);

 private:
  /// The cells of `box` have changed.
  void update(Clearance& clearance, CellBox box) const;

  Terrain terrain_;
  /// The most recently used first. Those past `count_` are unfinished or missing.
  std::array<std::unique_ptr<Clearance>, kKeptClearances> clearances_;
  int count_ = 0;
  Footprint wanted_;
};

}  // namespace gamemath::navigation
