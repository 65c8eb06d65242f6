#pragma once

#include "columns/layers.hpp"
#include "shapes/description.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// How a body is added.
struct Traits {
  bool isStatic = false;
  bool sensor = false;
  bool oneWay = false;
};

/// Where a body's last slide ended, unless it has been put somewhere since. `Step` is partway up a ledge.
/// A static body is in the `Air` once it has been moved, which tells a door from the rock.
enum class Ground : std::uint8_t { Unknown, Air, Floor, Step };

/// A snapshot saves all of this, and remembers the bytes of static bodies until World tells it of a change.
/// So only World writes to a body that is in a world.
struct Body {
  /// A polygon belongs to the world's pool. A tile map has the rectangle that it covers.
  Shape shape;
  /// From the position that the caller knows the body by to the shape's own.
  Vec2 pivot;
  Layers layers;
  Traits traits;
  Ground ground = Ground::Unknown;
  /// Tells a segment from a capsule of radius 0, which is the same Shape.
  bool isSegment = false;
  /// 0 while the slot is free.
  int id = 0;
  /// Owned.
  TileMap* map = nullptr;
  /// A box's or a polygon's angle, as it was set. `shape.turn` is `turnOf` this.
  double rotation = 0;
  /// The up of its last slide, unit or zero, and the cosine of that slide's steepest floor: 50 degrees
  /// before the first.
  Vec2 up{0, -1};
  double floorCosine = 0.6427876086865394;
};

/// The shape of a tile map's body.
inline Shape areaOf(const TileMap& map, Vec2 corner) {
  return Shape::rectangle(corner, map.cornerOf(map.columns(), map.rows()));
}

inline Aabb looseBounds(const Body& body) {
  return body.map != nullptr ? body.map->looseBounds(body.shape.position) : looseBounds(body.shape);
}

/// For a cell of the body's map.
inline bool isOneWay(const Body& body, Contents cell) {
  return body.traits.oneWay || (cell & contents::kOneWay) != 0;
}

}  // namespace gamemath
