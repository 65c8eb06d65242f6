#pragma once

#include "crowds/near_pairs.hpp"
#include "crowds/piles.hpp"

namespace gamemath {

/// Changes the velocities of circles so that moving by them presses none together, and overlaps ease apart.
class Avoider {
 public:
  /// Changes the `vx` and `vy` columns.
  void run(const Set& set, const Column& vx, const Column& vy, const Column& inverseMass, double dt);

 private:
  /// What four pairs allow.
  struct Gaps {
    /// The unit vector from the first row of each to the second.
    F32x4 towardX;
    F32x4 towardY;
    /// How far either row may go toward the other.
    F32x4 room;
  };

  void loadSteps();
  bool slowSampledRows();
  template <bool Weighted>
  int measureGaps(const RowPairs& pairs);
  void followChains(const RowPairs& pairs);
  bool cutChainsAtGoals(const RowPairs& pairs);
  void slip();
  void shorten(const RowPairs& pairs);
  void swellPiles(const RowPairs& pairs);
  void storeVelocities();
  void yieldToFirmRows(const RowPairs& pairs);

  Crowd crowd_;
  NearPairs nearPairs_;
  Piles piles_;
  Column vx_;
  Column vy_;
  double dt_ = 0;
  /// For each row: the x and y of the step that it wants, its radius and its reach.
  Buffer<F32x4> walkers_;
  /// For each row: a note of its blocker, how far it would overstep that one, and the x and y of its push.
  Buffer<F32x4> tallies_;
  /// For each row, where its chain of blockers ends.
  Buffer<std::int32_t> chainEnds_;
  Buffer<std::int32_t> chainScratch_;
  /// For each row, its step after slipping round its blocker.
  Buffer<F32x2> slips_;
  /// For each row, the share of that step that it may take.
  Buffer<float> shares_;
  Buffer<float> weights_;
  Buffer<Gaps> gaps_;
};

}  // namespace gamemath
