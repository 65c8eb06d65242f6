#pragma once

#include <cstdint>

#include "support/buffer.hpp"

namespace gamemath {

/// What each ray or mover of a batch meets first. Entry k is for row k.
struct FirstHits {
  /// -1 for a miss, whose `t` is infinite and whose normal is 0.
  Buffer<std::int32_t> id;
  Buffer<double> t;
  Buffer<double> normalX;
  Buffer<double> normalY;
  /// How many rows held NaN, or a coordinate past the limit.
  int skipped = 0;
};

}  // namespace gamemath
