#pragma once

#include "index/pairs/pair_finder.hpp"

namespace gamemath {

/// Shared by every call of a module, so that its memory is too.
inline constinit PairFinder pairFinder;

}  // namespace gamemath
