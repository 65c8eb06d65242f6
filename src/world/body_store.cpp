#include "world/body_store.hpp"

#include "support/failure.hpp"

namespace gamemath {

void BodyStore::makeRoom() {
  if (size() == kMaxBodies) fail(Failure::TooManyBodies);
  bodies_.reserve(slots() + 1);
}

Body& BodyStore::add(Body body) {
  body.id = slots() + 1;
  if (free_ > kRestingSlots) {
    const Body& rested = bodies_[firstFree_];
    body.id = -rested.id <= INT_MAX - kSlots ? kSlots - rested.id : firstFree_ + 1;
    firstFree_ = rested.link;
    --free_;
  } else {
    bodies_.resize(slots() + 1);
  }
  return bodies_[slotOf(body.id)] = body;
}

void BodyStore::remove(Body& body) {
  const int slot = slotOf(body.id);
  (free_++ == 0 ? firstFree_ : bodies_[lastFree_].link) = slot;
  lastFree_ = slot;
  body.id = -body.id;
}

}  // namespace gamemath
