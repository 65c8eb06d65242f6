#pragma once

#include "bridge/records.hpp"
#include "set_queries/target_search.hpp"

namespace gamemath::records {

constexpr int kMostScanningAskers = TargetSearch::kScansInGrid;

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

}  // namespace gamemath::records
