#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

struct PairTotals {
  int count;
  int skipped;
};

/// Some of the pairs. Their contacts are empty unless they were asked for.
struct PairBlock {
  Array<std::int32_t> a, b;
  Array<double> depth, normalX, normalY;
};

}  // namespace gamemath::records
