#pragma once

namespace gamemath {

/// Products of four coordinates must not overflow.
constexpr double kMaxCoordinate = 1e50;

}  // namespace gamemath
