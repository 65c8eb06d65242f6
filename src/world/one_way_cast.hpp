#pragma once

#include "collision/region.hpp"
#include "world/search.hpp"

namespace gamemath {

/// Where a one-way surface of the world stops a moving shape, if it does. The filter gives `up`.
std::optional<Hit> castOnOneWay(World& world, const Filter& filter, const Shape& shape, Vec2 delta,
                                const Surface& platform, Touch touch);

}  // namespace gamemath
