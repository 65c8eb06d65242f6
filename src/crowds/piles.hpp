#pragma once

#include "crowds/hash_grid.hpp"

namespace gamemath {

/// Finds the piles of a crowd, and how far each must swell. Inside a pile the pushes from all sides cancel,
/// so by pushes alone it would take thousands of frames to wear away from its rim.
class Piles {
 public:
  /// A pile of fewer rows is all rim.
  static constexpr int kFewestRows = 16;
  /// An overlap is deep when the centres are nearer than this share of the smaller row's size.
  static constexpr float kDeepShare = 0.9F;

  struct Pile {
    F64x2 centre{};
    /// That of a disc with the same spread.
    double radius = 0;
    /// How many times that radius its rows need.
    double growth = 0;

    /// How far a row moves if the pile swells by what it needs, but its rim by `most` at most.
    [[nodiscard]] Vec2 swell(const Crowd& crowd, int row, double most) const;
  };

  void find(const Crowd& crowd, const RowPairs& pairs);

  /// Null for a row that is in no pile.
  [[nodiscard]] const Pile* pileOf(int row) const { return piles_[row] < 0 ? nullptr : &found_[piles_[row]]; }

 private:
  struct Sums {
    /// The offsets are from this row, so that they stay small.
    int root;
    double rows = 0;
    F64x2 offset{};
    F64x2 offsetSq{};
    double halfSizeSq = 0;
  };

  int rootOf(int row);
  void link(const Crowd& crowd, const RowPairs& pairs);

  /// A union-find forest. A root holds the number of its rows, negated.
  Buffer<int> parents_;
  /// For each row, an index into `sums_` and `found_`, or -1.
  Buffer<int> piles_;
  Buffer<Sums> sums_;
  Buffer<Pile> found_;
};

}  // namespace gamemath
