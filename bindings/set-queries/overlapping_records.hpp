#pragma once

#include "bridge/shape_records.hpp"

namespace gamemath::records {

struct OverlappingCall {
  Set set;
  ShapeDescription shape;
  std::uint32_t mask;
};

}  // namespace gamemath::records
