#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

using SetKind = Set::Kind;

struct PairTotals {
  int count;
  int skipped;
};

/// Some of the pairs. Their contacts are empty unless they were asked for.
struct PairBlock {
  Array<std::int32_t> a, b;
  Array<double> depth, normalX, normalY;
};

struct DiffPairsCall {
  Rows before;
  Column beforeA, beforeB;
  Rows now;
  Column nowA, nowB;
};

struct ChangedPairs {
  int count;
  const std::int32_t* a;
  const std::int32_t* b;
};

struct PairChanges {
  ChangedPairs entered, exited;
};

}  // namespace gamemath::records
