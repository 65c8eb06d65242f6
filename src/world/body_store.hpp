#pragma once

#include "world/body.hpp"

namespace gamemath {

constexpr int kMaxBodies = 1 << 20;

/// Bodies in slots. An id is a slot and the count of its reuses, and comes round after a million adds.
class BodyStore {
 public:
  static int slotOf(int id) { return static_cast<int>(static_cast<unsigned>(id - 1) % kSlots); }

  [[nodiscard]] int size() const { return bodies_.size() - free_; }
  [[nodiscard]] int slots() const { return bodies_.size(); }
  Body& operator[](int slot) { return bodies_[slot]; }
  const Body& operator[](int slot) const { return bodies_[slot]; }

  Body* find(int id) {
    return id > 0 && slotOf(id) < slots() && bodies_[slotOf(id)].id == id ? &bodies_[slotOf(id)] : nullptr;
  }

  /// Fails now if `add` would.
  void makeRoom();
  /// Gives a copy of the body an id.
  Body& add(Body body);
  void remove(Body& body);

 private:
  /// A free slot waits behind this many others, so its 2,046 ids last for 1,047,552 adds.
  static constexpr int kRestingSlots = 512;
  static constexpr int kSlots = kMaxBodies + 2 * kRestingSlots;

  Buffer<Body> bodies_;
  int free_ = 0;
  int firstFree_ = 0;
  int lastFree_ = 0;
};

}  // namespace gamemath
