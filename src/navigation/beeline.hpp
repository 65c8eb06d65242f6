#pragma once

#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// The cells of `window`. Those outside it count as blocked.
struct Ground {
  const Layout& layout;
  CellBox window;
  const BitGrid& floor;
  /// Null if all floor costs the same.
  const Grade* grades;
};

/// Whether a walker that slides, and reaches at most `halfSize` from its centre along each axis, can head
/// straight from one point on the floor to another, over ground of one cost, and catch on nothing.
bool isBeeline(const Ground& ground, Vec2 from, Vec2 to, double halfSize);

}  // namespace gamemath::navigation
