#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

/// With `within`, the first set is both, and the second is empty.
struct TwoSetsCall {
  Set first, second;
  bool within;
};

struct SweepManyCall {
  Set movers;
  Column vx, vy;
  Set targets;
  bool within;
};

struct RaycastManyCall {
  Set starts;
  Column endX, endY;
  Set targets;
  bool within;
};

struct PairTotals {
  int count;
  int skipped;
};

/// Some of the pairs. Their contacts are empty unless they were asked for.
struct PairBlock {
  Array<std::int32_t> a, b;
  Array<double> depth, normalX, normalY;
};

}  // namespace gamemath::records
