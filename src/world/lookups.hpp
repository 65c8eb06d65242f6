#pragma once

#include "world/search.hpp"

namespace gamemath {

/// Finds bodies by place. Each answer lasts until the next call.
class Lookups {
 public:
  struct Answers {
    Buffer<std::int32_t> id;
    /// Only from `nearest`.
    Buffer<double> distance;
  };

  /// Every body, in order of id.
  const Answers& all(World& world);
  /// In order of id.
  const Answers& overlapping(World& world, const Filter& filter, const Shape& shape);
  /// In order of distance, then id.
  const Answers& nearest(World& world, const Filter& filter, Vec2 point, int most, double maxDistance);

 private:
  struct Found {
    double distance;
    int id;
  };
  static bool precedes(const Found& a, const Found& b) {
    return a.distance < b.distance || (a.distance == b.distance && a.id < b.id);
  }
  const Answers& byId();
  const Answers& byDistance();

  Buffer<std::uint64_t> ids_;
  Buffer<std::uint64_t> scratch_;
  Buffer<Found> found_;
  Answers answers_;
};

}  // namespace gamemath
