#pragma once

#include "columns/set.hpp"
#include "math/band.hpp"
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

  /// For a quick test, since many discs hold an asker that is clear of their row. That of a row with no chain
  /// holds everything.
  [[nodiscard]] const Band& bandOf(int row) const { return bands_[row]; }

 private:
  void add(int row, Vec2 centre, double radius);

  Buffer<double> x_;
  Buffer<double> y_;
  Buffer<double> radii_;
  Buffer<std::int32_t> rows_;
  Buffer<Band> bands_;
};

}  // namespace gamemath
