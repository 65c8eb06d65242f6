#pragma once

#include "navigation/bit_grid.hpp"

namespace gamemath::navigation {

/// The cells that a circle overlaps when it stands at the centre of one. Radii that have the same
/// footprint open the same cells.
class Footprint {
 public:
  void measure(const Layout& layout, double radius);

  /// How many columns and rows it covers to each side.
  [[nodiscard]] Cell reach() const { return {halfWidths_[0], halfWidths_.size() - 1}; }
  bool operator==(const Footprint& other) const { return std::ranges::equal(halfWidths_, other.halfWidths_); }

  /// Sets each cell of `box` in `open` to whether the footprint there is all floor. Cells where it would
  /// leave the map are not written.
  void erode(const BitGrid& floor, CellBox box, BitGrid& open) const;

 private:
  /// For the middle row, and each row further out.
  Buffer<int> halfWidths_;
};

}  // namespace gamemath::navigation
