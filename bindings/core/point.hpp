#pragma once

#include "math/vec2.hpp"

namespace gamemath {

/// Any JS object with x and y. Embind needs a second type for that, since Vec2 is bound as a class.
struct Point : Vec2 {};

}  // namespace gamemath
