#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

struct SeparateCall {
  Set set;
  Column inverseMass;
  int iterations;
  double strength;
};

}  // namespace gamemath::records
