#pragma once

#include "index/pairs/pair_finder.hpp"

namespace gamemath {

/// Shared by every call, so that its memory is too.
inline constinit PairFinder pairFinder;

/// The sets of the last findPairs: the second is the first again unless it ran between two.
const Set& secondPairedSet();

}  // namespace gamemath
