#pragma once

#include "pairs/narrow_phase.hpp"

namespace gamemath {

/// What sorting rows for a sweep costs, in scans of them. So this many rows or fewer just scan the others.
constexpr int kScansInSweep = 24;

/// Appends the pairs between a few rows and many, of which one side is turned, with no index. Each of the few
/// is a turned box in floats, and each of the many a circle, so a long beam costs no more than a short one.
/// Returns how many rows held NaN or Infinity. `candidates` is scratch memory.
int scanPairs(const PairRows& a, const PairRows& b, Candidates& candidates, PairList& pairs);

}  // namespace gamemath
