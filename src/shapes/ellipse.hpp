#pragma once

#include <array>

#include "math/vec2.hpp"

namespace gamemath {

/// The chords of a circle cut into this many fall short of it by 1 - cos(pi / 48) of its radius, or 0.214%.
/// An ellipse is a circle squeezed along one axis, which brings no two points farther apart.
constexpr int kEllipseCorners = 48;

/// Points of the ellipse about (0, 0). They include the ends of both axes, and mirror exactly across them.
std::array<Vec2, kEllipseCorners> ellipseOutline(Vec2 radii);

}  // namespace gamemath
