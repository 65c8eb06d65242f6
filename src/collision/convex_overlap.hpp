#pragma once

#include "collision/region.hpp"
#include "shapes/convex.hpp"

namespace gamemath {

/// The same bits as `Minkowski(a, b, tolerance).overlap()`, and sooner for small polygons.
std::optional<Separation> convexOverlap(const Convex& a, const Convex& b, double tolerance);

}  // namespace gamemath
