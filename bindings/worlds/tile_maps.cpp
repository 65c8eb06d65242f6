#include "bridge/polygons.hpp"
#include "tile_records.hpp"
#include "tiles/tile_query.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

// Static, so that a failure cannot leak them.
TileMapDefinition newDefinition;
std::unique_ptr<TileMap> newMap;
TileQuery tileQuery;

int addTileMap(std::uintptr_t world) {
  const auto [tiles, columns, tileSize, position, kinds, shapes, options] =
      received<records::AddTileMapCall>();
  newDefinition = {.columns = columns, .tileSize = tileSize};
  newDefinition.tiles.append(tiles.items());
  newDefinition.addKinds(kinds.items(), shapes.items());
  releaseStaged();
  newMap = std::make_unique<TileMap>();
  newMap->fill(newDefinition, polygonBuilder);
  return worldAt(world).addTileMap({Shape::circle(position, 0), {}, options.layers, options.traits}, newMap);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tileMaps) {
  expose("addTileMap", addTileMap);
  expose("setTile", [](std::uintptr_t world, int id, int column, int row, std::uint32_t tile) {
    worldAt(world).setTile(id, column, row, tile);
  });
  expose("getTile", [](std::uintptr_t world, int id, int column, int row) {
    return worldAt(world).mapAt(id).tileAt(column, row);
  });
  expose("queryTiles", [](std::uintptr_t world, int id) {
    const auto& tiles = tileQuery.overlapping(worldAt(world).mapAt(id), worldAt(world).at(id).shape.position,
                                              received<ShapeDescription>().shape());
    reply(records::TileList{tiles.row.size(), tiles.column.data(), tiles.row.data()});
  });
}

}  // namespace gamemath
