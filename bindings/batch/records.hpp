#pragma once

#include "batch/target_search.hpp"
#include "bridge/records.hpp"

namespace gamemath::records {

constexpr int kMostScanningAskers = TargetSearch::kScansInGrid;

/// With `within`, the first set is both, and the second is empty.
struct TwoSetsCall {
  Set first, second;
  bool within;
};

struct KNearestCall {
  Set set;
  Vec2 point;
  int k;
  double maxDistance;
  std::uint32_t mask;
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

struct PairHitList {
  int count;
  const std::int32_t* a;
  const std::int32_t* b;
  const double* t;
  const double* normalX;
  const double* normalY;
  int skipped;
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
