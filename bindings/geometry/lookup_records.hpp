#pragma once

#include "filter_records.hpp"
#include "shape_records.hpp"

namespace gamemath::records {

struct WorldQueryCall {
  ShapeDescription shape;
  FilterOptions filter;
};

struct WorldNearestCall {
  Vec2 point;
  int most;
  double maxDistance;
  FilterOptions filter;
};

}  // namespace gamemath::records
