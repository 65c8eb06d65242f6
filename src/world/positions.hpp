#pragma once

#include "columns/column.hpp"
#include "world/world.hpp"

namespace gamemath {

/// Puts each body where the caller knows it to be. If one row is bad, no body moves.
void setPositions(World& world, int count, Column ids, Column x, Column y, Buffer<Body*>& scratch);

}  // namespace gamemath
