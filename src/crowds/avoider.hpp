#pragma once

#include "crowds/four_lanes.hpp"
#include "crowds/near_pairs.hpp"
#include "crowds/piles.hpp"

namespace gamemath {

/// Changes the velocities of circles so that they queue or pass each other, and overlaps ease apart.
class Avoider {
 public:
  /// Changes the `vx` and `vy` columns.
  void run(const Set& set, const Column& vx, const Column& vy, const Column& inverseMass, double dt);

 private:
  /// What four pairs allow.
  struct Constraints {
    /// From the first row of each pair to the second.
    Vec2x4 normal;
    /// How far the first row may go toward the second, and the second toward the first.
    std::array<F32x4, 2> room;
    F32x4 conflict;
    /// How far the two steps carry each row to the right of the other.
    F32x4 drift;
  };

  void loadSteps();
  bool slowSampledRows();
  void loadWeights();
  int measurePairs(const RowPairs& pairs);
  void sidestep();
  void clip(const RowPairs& pairs);
  void swellPiles(const RowPairs& pairs);
  void storeVelocities();
  void yieldToFirmRows(const RowPairs& pairs);
  void setStep(int row, Vec2 step) const;

  Crowd crowd_;
  NearPairs nearPairs_;
  Piles piles_;
  Column vx_;
  Column vy_;
  double dt_ = 0;
  Buffer<Constraints> constraints_;

  // Each of these has an entry for each row.

  /// The x and y of the step that it wants, its radius, and the length of that step.
  Buffer<F32x4> walkers_;
  /// Its inverse mass. Empty if all rows have the same.
  Buffer<float> weights_;
  /// Where its blocker's constraint is, how far it would overstep that, and the x and y of its push.
  Buffer<F32x4> totals_;
  /// The x and y of its sidestep, and of its straight step.
  Buffer<F32x4> candidates_;
  /// How many times too long each of those two is; 1 if it fits.
  Buffer<F32x2> excesses_;
};

}  // namespace gamemath
