#pragma once

#include "movement/obstacle.hpp"

namespace gamemath {

/// The obstacles round a mover. Those in one area are kept, so that the several casts of a short move cost
/// one search of the world; a cast that leaves the area searches along its own line. No answer depends on
/// which of the two gave it.
class Surroundings {
 public:
  struct Nearby {
    Obstacle obstacle;
    /// For the owner to set. Casts from where it was set leave the obstacle out.
    bool touching = false;
  };

  struct Stop {
    double distance = 0;
    Vec2 position;
  };

  struct Store : Obstacle::Store {
    Buffer<Nearby> kept;
  };

  /// `range` is a guess at how far the mover will go.
  Surroundings(Store& store, World& world, const Filter& filter, const MoverShape& mover, double range);

  [[nodiscard]] World& world() const { return world_; }
  [[nodiscard]] const Filter& filter() const { return filter_; }
  void setRange(double range) { range_ = range; }
  /// For when the world has changed, or another has used the store.
  void forget() { area_ = {}; }

  /// In no set order, all that touch a position and some that do not. They last until the next call.
  std::span<Nearby> around(Vec2 position);

  /// Where a ray first meets an obstacle that it does not start by touching, and would do more than graze.
  /// `from` must be the position last given to `around`.
  [[nodiscard]] std::optional<Stop> cast(Vec2 from, Vec2 direction, double distance, bool staticOnly) const;

 private:
  /// Returns false if there are more than `most`.
  bool gather(const Aabb& area, int most);

  Store& store_;
  World& world_;
  Filter filter_;
  const MoverShape& mover_;
  double range_;
  Aabb area_;
};

}  // namespace gamemath
