#pragma once

#include "set_queries/target_search.hpp"

namespace gamemath {

/// Finds the rows nearest to points, at the distances that `distance` gives. Ties go to the lowest number.
/// The set may have a listing. Answers last until the next call.
class NearestFinder {
 public:
  struct Answers {
    /// Row numbers, or -1.
    Buffer<std::int32_t> index;
    /// Infinite with no row.
    Buffer<double> distance;
    /// How many rows held NaN or Infinity.
    int skipped = 0;
  };

  explicit NearestFinder(TargetSearch& search) : search_(search) {}

  /// Entry k is for point k. Given one object as both sets, a row never finds itself.
  const Answers& nearest(const Set& points, const Set& set, double maxDistance);

  /// Up to `k` of the rows whose layer shares a bit with `mask`, the nearest first.
  const Answers& kNearest(Vec2 point, const Set& set, int k, double maxDistance, std::uint32_t mask);

 private:
  struct Neighbour {
    double distance;
    int number;

    friend bool operator<(Neighbour a, Neighbour b) {
      return a.distance < b.distance || (a.distance == b.distance && a.number < b.number);
    }
  };

  TargetSearch& search_;
  BoundingRows circles_;
  RowScan scan_;
  Buffer<Neighbour> heap_;
  Answers answers_;
};

}  // namespace gamemath
