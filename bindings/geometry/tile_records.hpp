#pragma once

#include "body_records.hpp"
#include "tiles/tile_kinds.hpp"

namespace gamemath::records {

constexpr int kEmptyTile = gamemath::kEmptyTile;
constexpr int kSolidTile = gamemath::kSolidTile;
constexpr int kOneWayTile = gamemath::kOneWayTile;
constexpr int kFirstSlope = gamemath::kFirstSlope;

using TileKind = gamemath::TileKind;

struct AddTileMapCall {
  Array<std::uint32_t> tiles;
  int columns;
  Vec2 tileSize;
  Vec2 position;
  Array<TileKind> kinds;
  BodyOptions options;
};

}  // namespace gamemath::records
