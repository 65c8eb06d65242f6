#pragma once

#include <array>
#include <cstdint>

#include "support/buffer.hpp"

namespace gamemath {

constexpr int kMaxResults = 1 << 24;

/// Pairs of rows in fixed blocks, so that growing never holds two copies.
class PairList {
 public:
  static constexpr int kBlockSize = 2048;

  struct Block {
    std::array<std::int32_t, kBlockSize> a;
    std::array<std::int32_t, kBlockSize> b;
  };

  PairList() = default;
  PairList(const PairList&) = delete;
  PairList& operator=(const PairList&) = delete;
  ~PairList() { releaseFrom(0); }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Block& block(int index) const { return *blocks_[index]; }
  [[nodiscard]] int sizeOfBlock(int index) const { return std::min(kBlockSize, size_ - index * kBlockSize); }

  /// Empties the list, and frees what the last result did not come close to needing.
  void clear();
  void append(const std::int32_t* a, const std::int32_t* b, int count);
  void push(std::int32_t a, std::int32_t b) { append(&a, &b, 1); }

  template <class Visit>
  void forEach(Visit visit) const {
    for (int index = 0; index * kBlockSize < size_; ++index) {
      Block& pairs = block(index);
      for (int k = 0, end = sizeOfBlock(index); k < end; ++k) visit(pairs.a[k], pairs.b[k]);
    }
  }

 private:
  void releaseFrom(int firstBlock);

  Buffer<Block*> blocks_;
  int size_ = 0;
};

}  // namespace gamemath
