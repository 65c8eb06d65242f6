#pragma once

#include <array>
#include <cstdint>

#include "support/buffer.hpp"
#include "support/simd.hpp"

namespace gamemath::navigation {

/// A priority queue for keys that never fall below the one in hand, which orders them only by their whole
/// parts (Dial's method). The near future is a ring of buckets. The rest waits in a heap, so keys may have
/// any range.
class BucketQueue {
 public:
  using Item = std::uint32_t;

  /// Empties the queue, and makes the bucket in hand the one that starts at `key`.
  void restart(double key);

  [[gnu::always_inline]] void push(double key, Item item) {
    const double ahead = key - base_;
    if (ahead >= kRing) return pushFar(key, item);
    // Rounding may leave a key just short of the bucket in hand.
    const int offset = ahead > 0 ? truncate(ahead) : 0;
    ring_[(head_ + offset) & (kRing - 1)].push(item);
    used_ = std::max(used_, offset + 1);
  }

  /// It may grow while it is read.
  [[nodiscard]] const Buffer<Item>& bucket() const { return ring_[head_]; }
  /// Where the keys of the bucket in hand start.
  [[nodiscard]] double base() const { return base_; }

  /// Drops the bucket in hand for the next one that holds anything, and returns whether there is one.
  bool advance();

 private:
  static constexpr int kRing = 512;

  struct Far {
    double key;
    Item item;
  };

  void pushFar(double key, Item item);

  std::array<Buffer<Item>, kRing> ring_;
  int head_ = 0;
  /// No bucket this far from the head, or further, holds anything.
  int used_ = 0;
  double base_ = 0;
  Buffer<Far> heap_;
};

}  // namespace gamemath::navigation
