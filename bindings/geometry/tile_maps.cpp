#include "shapes.hpp"
#include "tile_records.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

// Static, so that a failure cannot leak it.
std::unique_ptr<TileMap> newMap;

int addTileMap(std::uintptr_t world) {
  const auto [tiles, columns, tileSize, position, kinds, options] = received<records::AddTileMapCall>();
  newMap = std::make_unique<TileMap>();
  newMap->fill(tiles.items(), columns, tileSize, kinds.items(), polygonBuilder);
  releaseStaged();
  return worldAt(world).addTileMap({Shape::circle(position, 0), {}, options.layers, options.traits}, newMap);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tileMaps) {
  expose("addTileMap", addTileMap);
  expose("setTile", [](std::uintptr_t world, int id, int column, int row, std::uint32_t tile) {
    worldAt(world).mapAt(id).set(column, row, tile);
  });
}

}  // namespace gamemath
