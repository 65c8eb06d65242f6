#pragma once

#include "index/pairs/pair_finder.hpp"

namespace gamemath {

/// Pushes overlapping rows apart, one pair after another from their latest positions. Summing every push
/// first would fling a dense crowd apart.
class Separator {
 public:
  /// Moves the set's x and y columns.
  void run(const Set& set, const Column& inverseMass, int iterations, double strength, PairFinder& finder);

 private:
  struct Body {
    /// A circle's centre, or a rectangle's.
    F64x2 centre;
    /// Half of the size.
    F64x2 half;
    double inverseMass;
  };

  struct Spot {
    int firstRow;
    int rows;
  };

  bool fanOutPiles(const Set& set, double strength);
  template <bool Round>
  void push(const Set& set, int first, int second, double strength);
  void writeBack(const Set& set);

  Buffer<Body> bodies_;
  Buffer<F64x2> written_;
  Buffer<Spot> spots_;
};

}  // namespace gamemath
