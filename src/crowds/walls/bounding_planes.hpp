#pragma once

#include "crowds/walls/wall.hpp"

namespace gamemath {

/// Two planes that have all of a cell's walls behind them. A row that stays in front of both hits nothing.
struct alignas(16) BoundingPlanes {
  /// A normal's parts are in units of this, and are rounded.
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
  static constexpr BoundingPlanes closed() {
    return {{{{0, 0, std::numeric_limits<float>::infinity()}, {}}}};
  }

  /// The planes that face a cell's `centre` from the nearest walls, measured from `origin` and moved out by
  /// `slack`. A wall that sticks out by no more than `tolerance` shares a plane. There are at most 64 walls.
  static BoundingPlanes of(const WallList& list, std::span<const std::uint16_t> walls, Vec2 centre,
                           Vec2 origin, double slack, double tolerance);

  friend bool operator==(const BoundingPlanes&, const BoundingPlanes&) = default;
};

}  // namespace gamemath
