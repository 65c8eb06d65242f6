#pragma once

#include "filter_records.hpp"

namespace gamemath::records {

struct WorldSweepsCall {
  Set movers;
  Column vx, vy;
  double dt;
  bool layered;
  FilterOptions filter;
};

}  // namespace gamemath::records
