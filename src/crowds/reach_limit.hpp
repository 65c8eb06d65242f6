#pragma once

#include <cstdint>
#include <span>

namespace gamemath {

struct ReachLimit {
  float reach;
  /// Whether some rows reach farther, and so must query the grid.
  bool isExceeded;
};

/// The greatest reach that a grid over `rows` should allow for. At least one of them is within it.
ReachLimit chooseReachLimit(const float* reaches, std::span<const std::int32_t> rows);

}  // namespace gamemath
