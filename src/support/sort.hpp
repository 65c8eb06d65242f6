#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "support/buffer.hpp"

namespace gamemath {

/// A stable sort by `bits` bits of each item, from `firstBit` up.
void radixSort(std::span<std::uint64_t> items, int firstBit, int bits, Buffer<std::uint64_t>& scratch);

/// For a total order. It compiles to a tenth of the size of std::sort.
template <class Range, class Less>
void heapSort(Range&& items, Less less) {
  std::make_heap(items.begin(), items.end(), less);
  std::sort_heap(items.begin(), items.end(), less);
}

}  // namespace gamemath
