#pragma once

#include <vector>

#include "host.hpp"
#include "world/search.hpp"

namespace gamemath::testing {

// The tile numbers of `defineMap`. Any other is solid.
constexpr std::uint32_t kBlock = 1;
constexpr std::uint32_t kSlope = 2;
constexpr std::uint32_t kPlatform = 3;
constexpr std::uint32_t kOneWaySlope = 4;
/// A concave polygon and a circle, inside the cell.
constexpr std::uint32_t kRubble = 5;
/// A capsule that reaches more than a cell up and to the right.
constexpr std::uint32_t kPole = 6;

constexpr std::uint32_t kFlipHorizontal = 1U << 31;
constexpr std::uint32_t kFlipVertical = 1U << 30;
constexpr std::uint32_t kFlipDiagonal = 1U << 29;

inline TileMapDefinition defineMap(std::span<const std::uint32_t> tiles, int columns, Vec2 tileSize) {
  TileMapDefinition definition{.columns = columns, .tileSize = tileSize};
  definition.tiles.append(tiles);
  definition.kinds.push({});
  definition.kinds.push({.tile = kSlope, .form = TileForm::Slope, .right = 1});
  definition.kinds.push({.tile = kPlatform, .oneWay = true});
  definition.kinds.push({.tile = kOneWaySlope, .form = TileForm::Slope, .oneWay = true, .right = 1});

  const double unit = lesser(tileSize.x, tileSize.y) / 8;
  PolygonBuilder builder;
  const std::array<Vec2, 4> dart{{{0, 0}, {4 * unit, unit}, {unit, unit}, {unit, 4 * unit}}};
  definition.kinds.push({.tile = kRubble, .form = TileForm::Shapes, .frameSize = tileSize});
  definition.addShape(
      {.kind = Shape::Kind::Polygon, .polygon = &headerOf<Polygon>(builder.fromOutline(dart))});
  definition.addShape(Shape::circle({6 * unit, 5 * unit}, unit));
  definition.kinds.push({.tile = kPole, .form = TileForm::Shapes, .frameSize = tileSize});
  definition.addShape({Shape::Kind::Capsule, {unit, unit}, {17 * unit, -11 * unit}, unit});
  return definition;
}

inline Body& addMap(World& world, TileMapDefinition definition, Vec2 origin = {}) {
  PolygonBuilder builder;
  auto map = std::make_unique<TileMap>();
  map->fill(definition, builder);
  return world.at(world.addTileMap({Shape::circle(origin, 0)}, map));
}

/// One of the kinds, flipped at random, once in `rarity` times; else empty.
inline std::uint32_t randomTile(Dice& dice, int rarity, std::uint32_t lastKind) {
  if (dice.below(rarity) != 0) return 0;
  return (dice.below(2) == 0 ? kBlock : 1 + dice.below(int(lastKind))) + dice.below(8) * kFlipDiagonal;
}

inline std::vector<std::uint32_t> randomTiles(Dice& dice, int count, int rarity, std::uint32_t lastKind) {
  std::vector<std::uint32_t> tiles(count);
  for (std::uint32_t& tile : tiles) tile = randomTile(dice, rarity, lastKind);
  return tiles;
}

/// Every shape of a map, found with no index.
inline std::vector<Surface> surfacesOf(const Body& body) {
  std::vector<Surface> surfaces;
  const TileMap& map = *body.map;
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      const std::uint32_t number = map.tileAt(column, row) & kTileNumberBits;
      for (int part = 0; part < map.shapeCountAt(column, row); ++part) {
        surfaces.push_back({map.shapeAt(column, row, part, body.shape.position), body.id, column, row,
                            number == kPlatform || number == kOneWaySlope, part});
      }
    }
  }
  return surfaces;
}

}  // namespace gamemath::testing
