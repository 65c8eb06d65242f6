#pragma once

#include "navigation/bit_grid.hpp"

namespace gamemath::navigation {

/// The cells that a circle overlaps when it stands at a node. Nodes are the centres of cells, but along an
/// axis on which the circle needs an even number of cells they lie on the lines before them. So a circle
/// finds a node in every corridor that it fits. Radii that have the same footprint open the same nodes.
class Footprint {
 public:
  void measure(const Layout& layout, double radius);

  /// 1 for each axis along which the nodes lie between cells.
  [[nodiscard]] Cell shift() const { return shift_; }
  /// How many columns and rows it covers to each side, beyond those that meet at the node.
  [[nodiscard]] Cell reach() const { return {halfWidths_[0], halfWidths_.size() - 1}; }
  bool operator==(const Footprint& other) const {
    return shift_ == other.shift_ && std::ranges::equal(halfWidths_, other.halfWidths_);
  }

  /// Sets each cell of `box` in `open` to whether the footprint there is all floor. Cells where it would
  /// leave the map are not written.
  void erode(const BitGrid& floor, CellBox box, BitGrid& open) const;

 private:
  Cell shift_;
  /// For the middle row, and each row further out.
  Buffer<int> halfWidths_;
};

}  // namespace gamemath::navigation
