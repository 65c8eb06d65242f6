#pragma once

#include "math/rounded_box.hpp"

namespace gamemath {

/// The endless strip along a box's longer side. The bounds of a long slanted box hold many moves that come
/// nowhere near it, and its band does not. By default it has no axis, and holds everything.
struct Band {
  Vec2 centre;
  Vec2 axis;
  double halfWidth = 0;

  static Band along(const RoundedBox& box) {
    return {box.position + box.toCentre, box.half.x < box.half.y ? perp(box.turn) : box.turn,
            lesser(box.half.x, box.half.y) + box.radius + box.roundingError().margin()};
  }

  /// Whether a disc stays clear of it, by more than rounding, all through a move.
  [[nodiscard]] bool isMissedBy(Vec2 from, double radius, Vec2 move) const {
    const double start = cross(axis, from - centre);
    const double end = start + cross(axis, move);
    const double reach =
        halfWidth + radius + RoundingError{largestPart(from), largestPart(move) + radius}.margin();
    return lesser(start, end) > reach || greater(start, end) < -reach;
  }
};

}  // namespace gamemath
