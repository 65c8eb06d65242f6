#pragma once

#include "collision/region.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// The same as contact(a, b).has_value().
bool intersects(const Shape& a, const Shape& b);

/// The push that takes `a` out of `b`; nothing if they only touch.
std::optional<Contact> contact(const Shape& a, const Shape& b);

}  // namespace gamemath
