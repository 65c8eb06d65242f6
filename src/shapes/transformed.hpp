#pragma once

#include "math/transform.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// The shape under a matrix, in the simplest kind that holds it. If that is a polygon, its outline is
/// left in `outline`, still to be prepared.
Shape transformed(const Shape& shape, const Mat2D& matrix, Buffer<Vec2>& outline);

}  // namespace gamemath
