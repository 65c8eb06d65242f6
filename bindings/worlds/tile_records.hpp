#pragma once

#include "body_records.hpp"
#include "bridge/shape_records.hpp"
#include "tiles/tile_map_definition.hpp"

namespace gamemath::records {

constexpr int kMaxTiles = gamemath::kMaxTiles;
constexpr int kMaxShapedKinds = gamemath::kMaxShapedKinds;
constexpr int kMaxTileShapes = gamemath::kMaxTileShapes;
constexpr int kTileNumberBits = gamemath::kTileNumberBits;

using TileForm = gamemath::TileForm;
using TileKind = gamemath::TileKind;

struct AddTileMapCall {
  Array<std::uint32_t> tiles;
  int columns;
  Vec2 tileSize;
  Vec2 position;
  Array<TileKind> kinds;
  Array<ShapeDescription> shapes;
  BodyOptions options;
};

struct TileList {
  int count;
  const std::int32_t* column;
  const std::int32_t* row;
};

}  // namespace gamemath::records
