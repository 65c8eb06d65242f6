#pragma once

#include "shape_records.hpp"
#include "world/body.hpp"

namespace gamemath::records {

struct BodyOptions {
  Layers layers;
  Traits traits;
};

struct AddBodyCall {
  ShapeDescription shape;
  BodyOptions options;
};

struct PositionsCall {
  Rows rows;
  Column ids, x, y;
};

struct PairList {
  int count;
  const std::int32_t* a;
  const std::int32_t* b;
};

struct ContactList : PairList {
  const double* depth;
  const double* normalX;
  const double* normalY;
};

struct Update {
  PairList entered, exited;
  ContactList contacts;
};

}  // namespace gamemath::records
