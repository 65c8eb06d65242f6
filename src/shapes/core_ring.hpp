#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

/// The vertices of a shape's core, where they lie in the world, turning from +x toward +y. The shape is all
/// that is inside that ring or within its radius of it. A circle has one vertex, and a capsule two.
void traceCore(const Shape& shape, Buffer<Vec2>& ring);

}  // namespace gamemath
