#pragma once

// Straight lines between any two points of the map, as opposed to steps between centres.

#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// Whether a circle can go from one point to the other and overlap no blocked cell. A radius of 0 may not
/// even touch one, or it would slip between two that meet at a corner.
bool isClearLine(const Terrain& terrain, Vec2 from, Vec2 to, double radius);

/// Drops the points that a circle can skip in a straight line at no more cost.
void smooth(const Terrain& terrain, double radius, Buffer<Vec2>& points);

}  // namespace gamemath::navigation
