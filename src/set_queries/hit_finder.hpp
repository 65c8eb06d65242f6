#pragma once

#include "set_queries/target_search.hpp"

namespace gamemath {

/// Casts the rows of one set at those of another, with the results of `sweep` and `raycast`. Ties go to the
/// lowest number. Given one object as both sets, or `sameRows`, a row never hits itself. Hits last until the
/// next call.
class HitFinder {
 public:
  struct Hits {
    /// The movers' numbers, from `sweepAll` only. From the others, entry k is for row k.
    Buffer<std::int32_t> mover;
    /// Row numbers, or -1.
    Buffer<std::int32_t> target;
    /// Infinite with no target.
    Buffer<double> t;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// How many rows held NaN or Infinity.
    int skipped = 0;
  };

  explicit HitFinder(TargetSearch& search) : search_(search) {}

  const Hits& sweep(const Set& movers, const Column& vx, const Column& vy, double dt, const Set& targets);
  const Hits& raycast(const Set& starts, const Column& endX, const Column& endY, const Set& targets,
                      bool sameRows);
  /// Every hit, by the mover's number, then by t, then by the target's number.
  const Hits& sweepAll(const Set& movers, const Column& vx, const Column& vy, double dt, const Set& targets);

 private:
  struct Casts;
  struct FirstHits;
  struct AllHits;

  struct Found {
    double t;
    Vec2 normal;
    int target;
  };

  template <class Query>
  void search(Query& query, bool sameRows);
  const Hits& findFirst(const Casts& casts, bool sameRows);
  void listInOrder();

  TargetSearch& search_;
  /// The moves, by axis.
  std::array<Buffer<double>, 2> deltas_;
  Buffer<Found> found_;
  /// A run is one mover's part of `found_`. It lies between two of these.
  Buffer<int> runBounds_;
  /// For each run, its mover's number above its own index, so that they sort by mover.
  Buffer<std::uint64_t> runs_;
  Buffer<std::uint64_t> sortScratch_;
  Hits hits_;
};

}  // namespace gamemath
