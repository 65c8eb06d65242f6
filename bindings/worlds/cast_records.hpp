#pragma once

#include "bridge/shape_records.hpp"
#include "filter_records.hpp"
#include "world/caster.hpp"

namespace gamemath::records {

using WorldHit = gamemath::WorldHit;

struct WorldRayCall {
  Vec2 from, to;
  FilterOptions filter;
};

struct WorldSweepCall {
  ShapeDescription shape;
  Vec2 delta;
  FilterOptions filter;
};

struct WorldHitList {
  int count;
  const std::int32_t* id;
  const double* t;
  const double* x;
  const double* y;
  const double* normalX;
  const double* normalY;
};

struct VisibilityCall {
  Vec2 origin;
  double radius;
  FilterOptions filter;
};

}  // namespace gamemath::records
