#pragma once

#include "bridge/shape_records.hpp"
#include "world/body_description.hpp"
#include "world/body_store.hpp"

namespace gamemath::records {

constexpr int kBodySlots = BodyStore::kSlots;

using BodyForm = gamemath::BodyForm;

struct BodyShapeCall {
  ShapeDescription description;
  bool isCapsule;
};

struct BodyOptions {
  Layers layers;
  Traits traits;
};

struct AddBodyCall {
  BodyShapeCall shape;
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
