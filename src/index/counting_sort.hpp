#pragma once

#include "support/assert.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// The middle step of a counting sort: turns each count into the sum of the counts up to and including it.
/// Returns the largest count.
inline int sumUpCounts(std::int32_t* counts, int size) {
  assert(size % 4 == 0);
  I32x4 total{};
  I32x4 largest{};
  for (int k = 0; k < size; k += 4) {
    auto sums = load<I32x4>(counts + k);
    largest = greater(largest, sums);
    sums += __builtin_shufflevector(I32x4{}, sums, 3, 4, 5, 6);
    sums += __builtin_shufflevector(I32x4{}, sums, 2, 3, 4, 5);
    store(counts + k, sums + total);
    total += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
  return __builtin_reduce_max(largest);
}

}  // namespace gamemath
