#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

struct SeparateCall {
  Set set;
  Column inverseMass;
  int iterations;
  double strength;
};

struct AvoidCall {
  Set set;
  Column vx;
  Column vy;
  Column inverseMass;
  double dt;
};

}  // namespace gamemath::records
