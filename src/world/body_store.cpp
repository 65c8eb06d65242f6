#include "world/body_store.hpp"

#include "support/assert.hpp"

namespace gamemath {

void BodyStore::makeRoom(int slotCount) {
  bodies_.reserve(slotCount);
  // The queue is closed up before more entries have left it than there are slots.
  freeIds_.reserve(2 * slotCount);
}

int BodyStore::claim() {
  assert(size() < kMaxBodies);
  if (freeIds().size() <= kRestingSlots) {
    bodies_.push({});
    return slots();
  }
  const int last = freeIds_[reused_++];
  if (2 * reused_ > freeIds_.size()) {
    std::ranges::copy(freeIds(), freeIds_.begin());
    freeIds_.resize(freeIds_.size() - std::exchange(reused_, 0));
  }
  return last <= INT_MAX - kSlots ? last + kSlots : slotOf(last) + 1;
}

void BodyStore::release(int id) {
  assert(bodies_[slotOf(id)].id == 0);
  freeIds_.push(id);
}

void BodyStore::restore(int slotCount, std::span<const int> freeIds) {
  while (slots() < slotCount) bodies_.push({});
  bodies_.resize(slotCount);
  freeIds_.clear();
  freeIds_.append(freeIds);
  reused_ = 0;
}

}  // namespace gamemath
