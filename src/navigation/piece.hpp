#pragma once

#include <cstdint>

#include "math/aabb.hpp"

namespace gamemath::navigation {

/// What one cell holds of a shape, in local coordinates. A piece counts only inside its cell, so that cells
/// can be replaced one by one.
struct Piece {
  enum class Form : std::uint8_t {
    /// Part of an outline, with the solid on the side that +y is of +x.
    Edge,
    /// A wall of no thickness.
    Fence,
    /// A circle about `from`, whose radius is `to.x`.
    Disc,
    /// Says that the cell's probe point is inside an outline.
    Cover,
  };

  static constexpr int kNoOwner = -1;

  Vec2 from;
  Vec2 to;
  Form form = Form::Edge;
  /// The cell whose tile it is a part of, in reading order.
  int owner = kNoOwner;
  /// The next piece of its cell, or -1.
  int next = -1;
};

/// Where a cell's probe point is, as a share of its size: at no place that a level's edges favour.
constexpr Vec2 kProbe{0.4871236, 0.5239417};

/// The nearest points of a line and a solid.
struct Gap {
  double distanceSq = kInfinity;
  Vec2 onLine;
  Vec2 onSolid;
};

/// From a line, which may be a point, to a piece in the box of its cell.
Gap gapBetween(Vec2 from, Vec2 to, const Piece& piece, const Aabb& cell);

}  // namespace gamemath::navigation
