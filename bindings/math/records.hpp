#pragma once

#include "bridge/records.hpp"
#include "math/damping.hpp"
#include "math/easing.hpp"
#include "math/projection.hpp"
#include "math/random.hpp"

namespace gamemath::records {

using EasingCurve = Easing::Curve;
using EasingDirection = Easing::Direction;
using Projection = gamemath::Projection;
using Rng = gamemath::Rng;
using Spring = gamemath::Spring;

struct TextCall {
  Array<std::int32_t> codeUnits;
};

struct ColumnCall {
  Rows rows;
  Column column;
};

}  // namespace gamemath::records
