#pragma once

#include "columns/set.hpp"
#include "math/tolerance.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// The circle round a long beam holds nearly every asker. This covers such a row with a chain of small discs.
class DiscChains {
 public:
  /// Covers the listed rows of `circles`, the circles round `shapes`, that can meet `layers`. Those are
  /// `spacing` apart, and there are `askers` to serve. False, with nothing made, if no row is worth a chain.
  bool cover(const Set& shapes, const Set& circles, Layers layers, double spacing, int askers);

  /// They are on every layer.
  [[nodiscard]] Set discs();
  /// The row that each disc covers a piece of.
  [[nodiscard]] const std::int32_t* rows() const { return rows_.data(); }

  /// A quick test, for the many discs that hold an asker which is clear of their row. It is false if no part
  /// of the row is within `radius` of the way from `from` to `from + move`.
  [[nodiscard]] bool mayMeet(int row, Vec2 from, Vec2 move, double radius) const {
    const Band& band = bands_[row];
    const double start = cross(band.axis, from - band.centre);
    const double end = start + cross(band.axis, move);
    const double reach =
        band.halfWidth + radius + RoundingError{largestPart(from), largestPart(move) + radius}.margin();
    return !(lesser(start, end) > reach || greater(start, end) < -reach);
  }

 private:
  /// The strip along a row. That of a row with no chain has no axis, and holds everything.
  struct Band {
    Vec2 centre;
    Vec2 axis;
    double halfWidth = 0;
  };

  void add(int row, Vec2 centre, double radius);

  Buffer<double> x_;
  Buffer<double> y_;
  Buffer<double> radii_;
  Buffer<std::int32_t> rows_;
  Buffer<Band> bands_;
};

}  // namespace gamemath
