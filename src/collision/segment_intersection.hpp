#pragma once

#include <optional>

#include "shapes/shape.hpp"

namespace gamemath {

struct Stretch {
  Vec2 start;
  Vec2 end;
};

/// What two segments share, ends included, in the direction of the first.
std::optional<Stretch> segmentIntersection(const Shape& a, const Shape& b);

}  // namespace gamemath
