#pragma once

// How a point joins the nodes: by a straight line to an open one nearby, its entrance. That is mostly its own
// node, but not for a walker that hugs a wall or stands among shapes.

#include <array>

#include "navigation/solids.hpp"

namespace gamemath::navigation {

/// An entrance is at most this many columns and rows from a point's own node.
constexpr int kEntranceReach = 3;

/// The node of the map that is nearest to a point. `nodes` has a cell centred on each.
inline Cell nodeAt(const Layout& nodes, Vec2 point) {
  return nodes.box().nearestTo(nodes.cellNear(point - nodes.origin));
}

/// The open nodes around one, each with a score, to be taken from the least up.
class NearbyNodes {
 public:
  /// `open` holds the nodes of `window`, which has `middle`. A node whose score is infinite is left out.
  template <class Score>
  NearbyNodes(const BitGrid& open, CellBox window, Cell middle, int reach, Score scoreOf)
      : corner_(middle - Cell{kEntranceReach, kEntranceReach}) {
    const CellBox box = CellBox::of(middle).grown({reach, reach}).within(window);
    forEachSetCell(open, box.moved(Cell{} - window.min), [&](Cell inWindow) {
      const Cell node = inWindow + window.min;
      scores_[placeOf(node)] = scoreOf(node);
      left_ |= Bits{scores_[placeOf(node)] < kInfinity} << placeOf(node);
    });
  }

  std::optional<Cell> take();
  /// The next that a circle can go to from `point`.
  std::optional<Cell> takeEntrance(const Solids& solids, const Layout& nodes, Vec2 point, double radius);
  /// Drops those that steps within the square join to `node`.
  void dropJoinedTo(Cell node);

 private:
  [[nodiscard]] int placeOf(Cell node) const { return 8 * (node.y - corner_.y) + node.x - corner_.x; }

  Cell corner_;
  /// A byte to each row, whose last bit is never set.
  Bits left_ = 0;
  Bits taken_ = 0;
  std::array<double, 64> scores_;
};

}  // namespace gamemath::navigation
