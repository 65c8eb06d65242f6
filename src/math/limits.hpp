#pragma once

namespace gamemath {

/// Products of four coordinates must not overflow.
constexpr double kMaxCoordinate = 1e50;
/// Moves may take a body this far. Products of two such numbers are still finite.
constexpr double kFarthestPosition = 1e120;

}  // namespace gamemath
