#pragma once

#include "collision/escape.hpp"
#include "world/search.hpp"

namespace gamemath {

/// Finds the shortest way out of a world's surfaces, at any depth. It is also the workspace for that.
class WayOut final : Escape::Solids {
 public:
  /// A way on which a point crosses nothing but its host. All maps count as one, as chunks of a level do.
  struct Detour {
    Vec2 point;
    const Body* host = nullptr;
    double longest = kInfinity;
  };

  /// Takes a shape out of all that the filter admits, to within `slop`. A flat shape is padded by `skin`, so
  /// that it cannot come to lie in a seam.
  Vec2 shortest(World& world, const Filter& filter, const Shape& shape, double skin, double slop = 0);

  /// These two are about the shape and the world of the last `shortest`.
  [[nodiscard]] bool isDetour(const Detour& detour, Vec2 move) const;
  std::optional<Vec2> shortest(const Detour& detour);

 private:
  void offer(const Shape& shape, Escape& escape) override;
  bool offerTiles(const Body& body, const Shape& shape);
  bool allows(Vec2 move) override { return detour_ == nullptr || isDetour(*detour_, move); }

  World* world_ = nullptr;
  Filter filter_;
  Shape shape_;
  double slop_ = 0;
  const Detour* detour_ = nullptr;
  Buffer<const Body*> bodies_;
  Escape escape_;
};

}  // namespace gamemath
