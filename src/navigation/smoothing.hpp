#pragma once

#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// Drops the points that a circle can skip in a straight line at no more cost.
void smooth(const Terrain& terrain, double radius, Buffer<Vec2>& points);

}  // namespace gamemath::navigation
