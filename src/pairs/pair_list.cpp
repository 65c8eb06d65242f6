#include "pairs/pair_list.hpp"

#include "support/failure.hpp"

namespace gamemath {

void PairList::clear() {
  releaseFrom(2 * (size_ / kBlockSize) + 64);
  size_ = 0;
}

void PairList::append(const std::int32_t* a, const std::int32_t* b, int count) {
  if (count > kMaxResults - size_) {
    size_ = 0;
    releaseFrom(0);
    fail(failures::kTooManyResults);
  }
  while (count > 0) {
    const int index = size_ / kBlockSize;
    const int used = size_ % kBlockSize;
    if (index == blocks_.size()) {
      blocks_.reserve(index + 1);
      blocks_.push(new Block);
    }
    const int taken = std::min(count, kBlockSize - used);
    std::copy_n(a, taken, blocks_[index]->a.begin() + used);
    std::copy_n(b, taken, blocks_[index]->b.begin() + used);
    a += taken;
    b += taken;
    count -= taken;
    size_ += taken;
  }
}

void PairList::releaseFrom(int firstBlock) {
  for (; blocks_.size() > firstBlock; blocks_.pop()) delete blocks_.back();
}

}  // namespace gamemath
