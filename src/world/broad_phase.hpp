#pragma once

#include "index/box_overlaps.hpp"
#include "pairs/pair_finder.hpp"
#include "world/world.hpp"

namespace gamemath {

/// Finds the pairs of a world's bodies that may overlap: their bounds and layers meet, and one of them moves.
class BroadPhase {
 public:
  struct Slots {
    int low;
    int high;
  };

  void run(World& world, PairFinder& finder);

  [[nodiscard]] int size() const { return keys_.size(); }
  /// The pairs are in order of the lower slot, and then of the higher.
  Slots operator[](int index) const {
    const std::uint64_t key = keys_[index];
    return {static_cast<int>(key >> slotBits_), static_cast<int>(key & ((1 << slotBits_) - 1))};
  }

 private:
  /// Moving bodies in columns, as circles or as their bounds.
  class Rows {
   public:
    void start(int capacity, bool round);
    void add(const Body& body, int slot);

    [[nodiscard]] int size() const { return set_.count; }
    [[nodiscard]] int slotOf(int row) const { return slots_[row]; }
    [[nodiscard]] Layers layersOf(int row) const;
    [[nodiscard]] Aabb boundsOf(int row) const;
    const Set& asSet();

   private:
    Buffer<double> x_, y_, width_, height_;
    Buffer<std::int32_t> layer_, mask_, slots_;
    Set set_;
    bool allMeet_ = true;
  };

  bool gather(World& world, bool round);
  void addMovingPairs(PairFinder& finder);
  void addStaticPairs(World& world);
  [[nodiscard]] std::uint64_t keyOf(int a, int b) const {
    return std::uint64_t(lesser(a, b)) << slotBits_ | greater(a, b);
  }

  Rows rows_;
  BoxOverlaps overlaps_;
  /// The lower slot above the higher, each `slotBits_` wide.
  Buffer<std::uint64_t> keys_;
  Buffer<std::uint64_t> scratch_;
  int slotBits_ = 0;
};

}  // namespace gamemath
