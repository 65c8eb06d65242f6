#pragma once

#include "shapes/shape.hpp"

namespace gamemath {

class TileMap;

/// How a body is added. js/world.js has the same bits.
struct Traits {
  bool isStatic = false;
  bool sensor = false;
  bool oneWay = false;

  static Traits fromBits(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}; }
};

/// Where a body's last slide ended, unless it has been put somewhere since.
enum class Ground : std::uint8_t { Unknown, Air, Floor };

struct Body {
  /// The body owns its polygon. A tile map has the rectangle that it covers.
  Shape shape;
  /// From the position that the caller knows the body by to the shape's own.
  Vec2 pivot;
  Layers layers;
  Traits traits;
  Ground ground = Ground::Unknown;
  /// Owned.
  TileMap* map = nullptr;
  /// Negated while the slot is free.
  int id = 0;
  /// Its position among its index's members, or the next free slot.
  int link = 0;
  /// Its proxy in its index's tree.
  int proxy = 0;
};

}  // namespace gamemath
