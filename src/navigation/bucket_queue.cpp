#include "navigation/bucket_queue.hpp"

namespace gamemath::navigation {
namespace {

constexpr auto kIsLater = [](const auto& a, const auto& b) { return a.key > b.key; };

}  // namespace

void BucketQueue::restart(double key) {
  for (int offset = 0; offset < used_; ++offset) ring_[(head_ + offset) & (kRing - 1)].clear();
  heap_.clear();
  head_ = used_ = 0;
  base_ = key;
}

void BucketQueue::pushFar(double key, Item item) {
  heap_.push({key, item});
  std::push_heap(heap_.begin(), heap_.end(), kIsLater);
}

bool BucketQueue::advance() {
  ring_[head_].clear();
  int offset = 1;
  while (offset < used_ && ring_[(head_ + offset) & (kRing - 1)].empty()) ++offset;
  if (offset < used_) {
    head_ = (head_ + offset) & (kRing - 1);
    used_ -= offset;
    base_ += offset;
  } else {
    used_ = 0;
    if (heap_.empty()) return false;
    base_ = heap_[0].key;
  }
  // The heap keeps only what lies beyond the ring, so nothing in it comes before a bucket.
  while (!heap_.empty() && heap_[0].key - base_ < kRing) {
    push(heap_[0].key, heap_[0].item);
    std::pop_heap(heap_.begin(), heap_.end(), kIsLater);
    heap_.pop();
  }
  return true;
}

}  // namespace gamemath::navigation
