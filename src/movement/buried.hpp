#pragma once

#include "movement/mover.hpp"

namespace gamemath {

// Ways out for a mover whose centre is inside something. Only these may cross a solid.

/// The shortest move out of all static solids. Among hundreds of surfaces, it goes straight toward -y.
Vec2 wayOutOfStatics(World& world, const Filter& filter, const Shape& shape, double depth);

/// Whether a point that starts in a static solid comes into the open on a move, and then enters another.
bool reentersStatics(World& world, const Filter& filter, Vec2 point, Vec2 move);

/// Takes a mover through the moving bodies that it is among to a free spot, and returns whether it found
/// one. If not, it ends where it overlapped least. Statics hold it in. Each seed sets out a different way.
bool scatter(Mover& mover, int seed);

}  // namespace gamemath
