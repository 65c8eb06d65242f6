#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// Sets which moves each one-way surface stops, among all that a mover at `position` touches.
void judgeOneWays(std::span<Touching> touched, Vec2 position, const Footing& footing);

}  // namespace gamemath
