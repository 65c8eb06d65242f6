#pragma once

#include "shapes/polygon_builder.hpp"
#include "world/snapshot/bytes.hpp"
#include "world/world.hpp"

namespace gamemath {

/// All of a body but for whether it is static, which its section tells, and a map's tiles.
void writeBody(ByteWriter& out, const Body& body);

struct ReadBody {
  Body body;
  /// Its map and its size are still to be set.
  bool isMap = false;
};

/// A polygon is retained from the world's pool, and prepared only if it is not there. Nothing fails after
/// that. `points` is scratch.
ReadBody readBody(ByteReader& in, World& world, PolygonBuilder& builder, Buffer<Vec2>& points);

}  // namespace gamemath
