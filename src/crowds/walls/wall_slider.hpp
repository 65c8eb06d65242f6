#pragma once

#include "crowds/walls/wall_caster.hpp"
#include "movement/slide.hpp"

namespace gamemath {

struct SlidingRow : WallCaster::Row {
  Vec2 position;
  Vec2 velocity;
  /// From its position to its centre.
  Vec2 toCentre;
};

/// `slideShape` for circles and rectangles, in the plain cases that nearly all rows of a crowd are in.
/// Nothing if the case is not plain. `planes` are those of the row's cell, or null.
std::optional<ShapeSlide> slideOnWalls(const SlidingRow& row, double dt, const BoundingPlanes* planes,
                                       WallCaster& caster);

}  // namespace gamemath
