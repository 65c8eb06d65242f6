#pragma once

#include "tiles/tile_map_definition.hpp"
#include "world/snapshot/bytes.hpp"

namespace gamemath {

/// The part of a map that never changes: its size and its kinds.
void writeMapLayout(ByteWriter& out, const TileMapDefinition& map);
/// Fills all but the tiles, and returns how many of those there are to be.
int readMapLayout(ByteReader in, TileMapDefinition& map);

/// In as few bytes each as the greatest needs. They are not compressed, so that a short snapshot can never
/// ask for a large map.
void writeTiles(ByteWriter& out, const Buffer<std::uint32_t>& tiles);
void readTiles(ByteReader in, int count, Buffer<std::uint32_t>& tiles);

}  // namespace gamemath
