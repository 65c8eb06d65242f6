#pragma once

#include "world/body.hpp"

namespace gamemath {

constexpr int kMaxBodies = 1 << 20;

/// Bodies in slots. An id is a slot and the count of its reuses, and comes round after a million adds.
class BodyStore {
 public:
  /// A free slot waits behind this many others, so its 2,046 ids last for 1,047,552 adds.
  static constexpr int kRestingSlots = 512;
  static constexpr int kSlots = kMaxBodies + 2 * kRestingSlots;

  static int slotOf(int id) { return static_cast<int>(static_cast<unsigned>(id - 1) % kSlots); }

  [[nodiscard]] int size() const { return slots() - static_cast<int>(freeIds().size()); }
  [[nodiscard]] int slots() const { return bodies_.size(); }
  Body& operator[](int slot) { return bodies_[slot]; }
  const Body& operator[](int slot) const { return bodies_[slot]; }

  Body* find(int id) {
    return id > 0 && slotOf(id) < slots() && bodies_[slotOf(id)].id == id ? &bodies_[slotOf(id)] : nullptr;
  }

  /// The last id of each free slot, in the order that they will be reused.
  [[nodiscard]] std::span<const int> freeIds() const { return {freeIds_.begin() + reused_, freeIds_.end()}; }

  /// After this, nothing fails for want of memory while there are no more slots than this.
  void makeRoom(int slotCount);

  /// Takes a slot, and returns the id for its body. The caller fills it.
  int claim();
  /// Gives up the slot of this id. The caller has emptied it.
  void release(int id);
  /// Replaces the slots' bookkeeping. Slots that are new are empty.
  void restore(int slotCount, std::span<const int> freeIds);

 private:
  Buffer<Body> bodies_;
  /// A queue, whose first `reused_` entries have left it.
  Buffer<int> freeIds_;
  int reused_ = 0;
};

}  // namespace gamemath
