#pragma once

#include "world/broad_phase.hpp"
#include "world/way_out.hpp"

namespace gamemath {

/// Finds a world's contacts, and which of them are new or gone since the last time.
class ContactTracker {
 public:
  /// Ids, with a[k] < b[k], in order of `keyOf`. The size of `a` is the count.
  struct Pairs {
    Buffer<std::int32_t> a;
    Buffer<std::int32_t> b;
  };
  struct Contacts : Pairs {
    Buffer<double> depth;
    Buffer<double> normalX;
    Buffer<double> normalY;
    Buffer<std::uint64_t> key;

    /// Makes room for `count`, and forgets the contents.
    void renew(int count);
  };
  /// All that lasts from one update to the next, and so all that a snapshot saves.
  struct Lists {
    Contacts contacts;
    Pairs entered;
    Pairs exited;
  };

  /// Any number of worlds may share one.
  struct Workspace {
    PairFinder finder;
    WayOut wayOut;
  };

  static std::uint64_t keyOf(int slotA, int slotB) {
    return std::uint64_t(lesser(slotA, slotB)) << 32 | greater(slotA, slotB);
  }

  void update(World& world, Workspace& workspace);

  [[nodiscard]] const Contacts& contacts() const { return lists_.contacts; }
  [[nodiscard]] const Pairs& entered() const { return lists_.entered; }
  [[nodiscard]] const Pairs& exited() const { return lists_.exited; }

  /// New lists are made here, and count only once `publish` is called, so that a failure changes nothing.
  Lists& draft() { return draft_; }
  void publish() { std::swap(lists_, draft_); }

 private:
  void confirm(World& world, WayOut& wayOut);
  void compare();

  BroadPhase candidates_;
  Lists lists_;
  Lists draft_;
};

}  // namespace gamemath
