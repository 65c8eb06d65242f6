#pragma once

#include "crowds/walls/wall.hpp"

namespace gamemath {

/// Two planes that have all of a cell's walls behind them, one in each lane. A row that stays in front of
/// both hits nothing.
struct BoundingPlanes {
  F64x2 normalX{};
  F64x2 normalY{};
  F64x2 offset{-kInfinity, -kInfinity};
  /// The stretch along each plane where it is one body's side, and no other wall comes near it. A row that
  /// crosses the plane there hits that side. Most curved scenery has none.
  F64x2 sideMin{kInfinity, kInfinity};
  F64x2 sideMax{-kInfinity, -kInfinity};
  std::array<int, 2> ids{};
  std::array<Layers, 2> layers;

  /// The planes that face a cell from its nearest walls, if two will do. There are at most 64 walls. No row's
  /// slop is more than a small part of `tolerance`, and a wall that sticks out by less shares a plane.
  static std::optional<BoundingPlanes> of(const WallList& list, std::span<const std::uint16_t> walls,
                                          const Aabb& cell, double tolerance);
};

/// BoundingPlanes in sixteen bytes, measured from a grid's origin.
struct alignas(16) CoarsePlanes {
  /// A normal's parts are in units of this.
  static constexpr float kNormalUnit = 0x1p-14F;

  struct Plane {
    std::int16_t normalX = 0;
    std::int16_t normalY = 0;
    /// In the normal's units too. By default, all is in front.
    float offset = -std::numeric_limits<float>::infinity();

    friend bool operator==(const Plane&, const Plane&) = default;
  };

  std::array<Plane, 2> planes;

  /// Nothing is in front of these.
  static constexpr CoarsePlanes closed() { return {{{{0, 0, std::numeric_limits<float>::infinity()}, {}}}}; }
  /// Each is turned about `pivot`, and moved out by `slack`, which must cover that.
  static CoarsePlanes of(const BoundingPlanes& exact, Vec2 pivot, Vec2 origin, double slack);

  friend bool operator==(const CoarsePlanes&, const CoarsePlanes&) = default;
};

}  // namespace gamemath
