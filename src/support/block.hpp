#pragma once

#include <span>

#include "support/buffer.hpp"

namespace gamemath {

/// A header and the arrays after it, with no pointers, so that copying the bytes copies the whole.
/// Prepared paths and polygons take this form: JS keeps them, and collects them like any other array.
using Block = Buffer<double>;

/// One array of a block, placed relative to the block's header.
template <class T>
struct Extent {
  int offset = 0;
  int count = 0;

  [[nodiscard]] const T* in(const void* header) const {
    return reinterpret_cast<const T*>(static_cast<const double*>(header) + offset);
  }
};

template <class T>
Extent<T> appendTo(Block& block, const T* items, int count) {
  const int offset = block.size();
  block.resize(offset + (count * sizeof(T) + sizeof(double) - 1) / sizeof(double));
  std::copy_n(items, count, reinterpret_cast<T*>(block.data() + offset));
  return {offset, count};
}

template <class T>
Extent<T> appendTo(Block& block, const Buffer<T>& items) {
  return appendTo(block, items.data(), items.size());
}

/// Empties the block but for a header, which is written with `headerOf` once the arrays are in.
template <class Header>
void startBlock(Block& block) {
  const Header blank{};
  block.clear();
  appendTo(block, &blank, 1);
}

template <class Header>
Header& headerOf(Block& block) {
  return *reinterpret_cast<Header*>(block.data());
}

}  // namespace gamemath
