#pragma once

#include "crowds/near_pairs.hpp"
#include "crowds/piles.hpp"

namespace gamemath {

/// Pushes overlapping rows apart, one pair after another from their latest positions. Summing every push
/// first would fling a dense crowd apart.
class Separator {
 public:
  /// Moves the set's x and y columns.
  void run(const Set& set, const Column& inverseMass, int iterations, double strength);

 private:
  struct Spot {
    int firstRow = 0;
    int rows = 0;
    /// The way that the last of them was sent.
    Vec2 direction{1, 0};
  };

  bool fanOutCoincidentRows(double strength);
  bool swellPiles(const RowPairs& pairs, double strength);
  void loadSizes();
  void pushCircles(const RowPairs& pairs, double strength);
  void pushRectangles(const RowPairs& pairs, double strength);

  Crowd crowd_;
  NearPairs nearPairs_;
  Piles piles_;
  Buffer<Spot> spots_;
  /// Half of each rectangle's width and height; or each circle's radius and inverse mass, unless all are
  /// alike.
  Buffer<F64x2> sizes_;
};

}  // namespace gamemath
