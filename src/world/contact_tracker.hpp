#pragma once

#include "collision/region.hpp"
#include "index/pairs/pair_finder.hpp"
#include "world/world.hpp"

namespace gamemath {

/// Finds a world's contacts, and which of them are new or gone since the last time.
class ContactTracker {
 public:
  /// Ids, with a[k] < b[k]. The size of `a` is the count.
  struct Pairs {
    Buffer<std::int32_t> a;
    Buffer<std::int32_t> b;
  };
  struct Contacts : Pairs {
    Buffer<double> depth;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// The two slots, by which the list is sorted.
    Buffer<std::uint64_t> key;
  };

  void update(World& world, PairFinder& finder);

  [[nodiscard]] const Contacts& contacts() const { return lists_[latest_]; }
  [[nodiscard]] const Pairs& entered() const { return entered_; }
  [[nodiscard]] const Pairs& exited() const { return exited_; }

 private:
  void findCandidates(World& world, PairFinder& finder);
  void confirm(World& world, Contacts& list);
  void compare(const Contacts& before, const Contacts& now);

  Buffer<double> columns_;
  Buffer<std::int32_t> layerColumns_;
  /// The lower slot above the higher, each `slotBits_` wide.
  Buffer<std::uint64_t> candidates_;
  Buffer<std::uint64_t> scratch_;
  Buffer<int> queue_;
  Buffer<int> nearby_;
  int slotBits_ = 0;
  std::array<Contacts, 2> lists_;
  int latest_ = 0;
  Pairs entered_;
  Pairs exited_;
};

}  // namespace gamemath
