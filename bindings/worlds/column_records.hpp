#pragma once

#include "filter_records.hpp"

namespace gamemath::records {

struct WorldRaysCall {
  Set starts;
  Column endX, endY;
  bool layered;
  FilterOptions filter;
};

struct SlideManyCall {
  Set set;
  Column vx, vy;
  double dt;
  FilterOptions filter;
};

struct BumpList {
  int count;
  const std::int32_t* index;
  const std::int32_t* id;
  const double* normalX;
  const double* normalY;
  int skipped;
};

struct Bumps {
  BumpList hits;
  IndexList crushed;
};

}  // namespace gamemath::records
