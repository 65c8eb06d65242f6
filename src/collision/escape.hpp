#pragma once

#include <optional>
#include <span>

#include "shapes/shape.hpp"

namespace gamemath {

/// A move that takes `shape` out of all the obstacles at once, to within `slop`: the shortest, unless the
/// shapes are so tangled that the search is cut short. Nothing if none is found below `longest`.
std::optional<Vec2> escape(const Shape& shape, std::span<const Shape> obstacles, double longest,
                           double slop = 0);

}  // namespace gamemath
