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

// Multiples of the touch tolerance, for the queries between two shapes.

/// How far past a shape the search for a polygon's pieces looks, since turning the query's box rounds it.
constexpr double kPieceSearchMargin = 16;
/// The lead by which one separating axis beats another whatever the rounding.
constexpr double kDecisiveLead = 64;
/// How much nearer than a real edge a seam must be before it is reported.
constexpr double kSeamHandicap = 0.25;
/// The overlap that an escape may leave. The rest is for the rounding of the move itself.
constexpr double kEscapeOverlap = 0.75;
/// The gap left by a push that was shortened with a cast.
constexpr double kPushClearance = 4;
/// The gap at which something flat stops before a flat wall.
constexpr double kFlatClearance = 2;
/// A shape no wider than this has no width left once each side has given up the tolerance.
constexpr double kFlatWidth = 2;
/// The first of the doubling steps that lengthen a push, or shorten a cast, until no overlap is left.
constexpr double kFirstPushStep = 0.25;
constexpr double kFirstBackOffStep = 1.0 / 16;

/// The part of a slop that covers the rounding of one shape.
inline double roundingSlop(RoundingError shape) { return 2 * shape.bound(); }

/// What a mover ignores: ledges and overlaps far below anything visible, yet far above rounding. The least
/// slop, that of a point, still covers the rounding of the largest shapes that it may meet.
inline double moverSlop(RoundingError body) { return roundingSlop(body) + 1e-9 * greater(body.extent, 0.05); }

// Multiples of a mover's slop. It touches what is within one slop. Each depth leaves room for the one before.

/// The overlap that a push may leave, for the last nudge to remove.
constexpr double kSettledDepth = 0.5;
/// A line is blocked by what it would enter more deeply than this.
constexpr double kGrazingDepth = 2;
/// How much deeper a line may go into what the mover already grazes.
constexpr double kGrazingCreep = 0.25;
/// Deeper than this, a mover is inside a surface and no longer on it.
constexpr double kInsideDepth = 4;
/// A mover this near to two sides of an obstacle is at their corner.
constexpr double kCornerReach = 6;
/// The least half-width of a mover. A thinner one is padded to it, so that no seam can let it through.
constexpr double kSkin = 8;
/// How far a mover looks for the floor that it stands on, and the longest nudge out of a rounding error.
constexpr double kFloorReach = 64;

/// So that a slope of exactly the steepest angle is a floor, and an upright wall never is.
constexpr double kCosineSlack = 1e-9;
/// Keeps the steepest place to stand a floor, through the rounding of a position on a small arc.
constexpr double kRestingSlack = 1e-6;

/// Narrower spans of a horizon are cracks of rounding between neighbouring edges.
constexpr double kNarrowestSpan = 1e-7;

}  // namespace gamemath
