#pragma once

#include "columns/column.hpp"
#include "support/buffer.hpp"
#include "support/failure.hpp"

namespace gamemath {

namespace failures {
inline constexpr Failure kUnfitBefore{
    "before.a and before.b must hold 32-bit integers, but entry {subject} has {value}"};
inline constexpr Failure kUnfitNow{
    "now.a and now.b must hold 32-bit integers, but entry {subject} has {value}"};
}  // namespace failures

/// Finds the pairs that only one of two lists has. Few change from one frame to the next, so the lists are
/// matched through a hash table, and only the changes are sorted.
class PairDiff {
 public:
  /// In any order. A pair may be there more than once.
  struct List {
    int count;
    Column a;
    Column b;
  };

  /// Each once, by `a` and then by `b`.
  struct Pairs {
    Buffer<std::int32_t> a;
    Buffer<std::int32_t> b;
  };

  void run(const List& before, const List& now);

  [[nodiscard]] const Pairs& entered() const { return entered_; }
  [[nodiscard]] const Pairs& exited() const { return exited_; }

 private:
  void sortInto(Pairs& pairs, std::span<std::uint64_t> keys);

  Buffer<std::uint64_t> before_;
  Buffer<std::uint64_t> now_;
  /// Indices into `before_`, or -1.
  Buffer<std::int32_t> table_;
  /// For each of `before_`, whether it is no exit.
  Buffer<std::uint8_t> matched_;
  Buffer<std::uint64_t> scratch_;
  Pairs entered_;
  Pairs exited_;
};

}  // namespace gamemath
