#pragma once

#include <limits>

#include "math/aabb.hpp"

namespace gamemath {

// Every geometric tolerance. Each follows the rounding of its input, so none assumes a unit.

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

/// How far rounding can misplace a shape of size `extent` whose coordinates are as large as `coordinate`:
/// up to three roundings of its position, and a dozen of its own size on the way through a query.
struct RoundingError {
  double coordinate = 0;
  double extent = 0;

  [[nodiscard]] double bound() const { return kEpsilon * (3 * coordinate + 16 * extent); }

  /// A margin for bounds, wide enough that no query's tolerance or nudge reaches past it.
  [[nodiscard]] double margin() const { return 64 * bound(); }
};

/// Shapes nearer than this touch, and shapes overlap only when they are deeper.
inline double touchTolerance(RoundingError a, RoundingError b) {
  return RoundingError{greater(a.coordinate, b.coordinate), a.extent + b.extent}.bound();
}

/// The sine of the least turn that counts as a corner. Rotating two edges cannot swap their order.
constexpr double kLeastTurn = 1e-12;

/// How uneven a matrix may be and still keep circles round. It allows for matrices stored as floats.
constexpr double kEvenStretch = 1e-6;

/// What a moving body ignores: ledges and overlaps far below anything visible, yet far above rounding.
/// A point gets that of a shape smaller than any in the supported range.
inline double moverSlop(RoundingError body) { return 2 * body.bound() + 1e-9 * greater(body.extent, 1e-3); }

}  // namespace gamemath
