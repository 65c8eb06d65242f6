#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "tiles/maps.hpp"
#include "tiles/tile_query.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

/// Where Tiled draws a point of a picture whose top-left corner is at `corner`.
Vec2 drawnAt(Vec2 point, std::uint32_t tile, Vec2 corner, Vec2 size) {
  const double bottom = corner.y + size.y;
  point = point - corner;
  if ((tile & kFlipDiagonal) != 0) {
    std::swap(point.x, point.y);
    std::swap(size.x, size.y);
  }
  if ((tile & kFlipHorizontal) != 0) point.x = size.x - point.x;
  if ((tile & kFlipVertical) != 0) point.y = size.y - point.y;
  return point + Vec2{corner.x, bottom - size.y};
}

}  // namespace

TEST_CASE("every kind of shape follows all eight flips, in a frame that is not the cell") {
  const Vec2 corner{3, -20};
  const Vec2 size{24, 40};
  PolygonBuilder builder;
  const std::array<Vec2, 4> dart{{{1, 2}, {14, 3}, {5, 5}, {3, 11}}};
  const std::array<Shape, 5> shapes{{
      Shape::circle({7, -3}, 2),
      Shape::rectangle({4, 1}, {9, 3}),
      {Shape::Kind::Box, {9, 4}, {8, 3}, 1, fromAngle(0.4)},
      {Shape::Kind::Capsule, {5, -9}, {11, 4}, 1.5},
      {Shape::Kind::Polygon, {2, -6}, {}, 0, fromAngle(1), &headerOf<Polygon>(builder.fromOutline(dart))},
  }};
  TileMapDefinition definition{.columns = 1, .tileSize = {16, 20}};
  definition.tiles.push(0);
  definition.kinds.push({.form = TileForm::Shapes, .frameCorner = corner, .frameSize = size});
  for (const Shape& shape : shapes) definition.addShape(shape);
  World world;
  TileMap& map = *addMap(world, std::move(definition)).map;

  Dice dice(1);
  for (std::uint32_t flips = 0; flips < 8; ++flips) {
    const std::uint32_t tile = 77 + flips * kFlipDiagonal;
    map.set(0, 0, tile);
    REQUIRE(map.tileAt(0, 0) == tile);
    for (int k = 0; k < 100; ++k) {
      const Vec2 point = dice.point(30);
      const Shape drawn = Shape::circle(drawnAt(point, tile, corner, size), 0);
      REQUIRE(near(nearest(drawn, map.shapeAt(0, 0, k % 5, {})).distance,
                   nearest(Shape::circle(point, 0), shapes[k % 5]).distance));
    }
  }
}

TEST_CASE("a rectangle that fills its cell is a solid tile") {
  TileMapDefinition definition{.columns = 2, .tileSize = {16, 8}};
  definition.tiles.append(std::array{1 + kFlipHorizontal, 1 + kFlipDiagonal});
  definition.kinds.push({.form = TileForm::Shapes, .frameSize = {16, 8}});
  definition.addShape(Shape::rectangle({}, {16, 8}));
  World world;
  const TileMap& map = *addMap(world, std::move(definition)).map;
  REQUIRE(map.isSolid(0, 0));
  REQUIRE(bounds(map.shapeAt(1, 0, 0, {})) == Aabb{{16, -8}, {24, 8}});
}

TEST_CASE("a map that is edited equals one that is made anew") {
  Dice dice(2);
  constexpr int kColumns = 13;
  constexpr int kRows = 9;
  auto tiles = randomTiles(dice, kColumns * kRows, 2, kPole);
  World world;
  TileMap& edited = *addMap(world, defineMap(tiles, kColumns, {16, 16})).map;
  const TileLines& lines = edited.lines();
  for (int edit = 0; edit < 300; ++edit) {
    const int cell = dice.below(kColumns * kRows);
    const std::uint32_t tile = randomTile(dice, 2, kPole);
    REQUIRE(edited.set(cell % kColumns, cell / kColumns, tile) == (std::exchange(tiles[cell], tile) != tile));
  }
  REQUIRE(failureOf([&] { edited.set(-1, 0, 1); }) == failures::kOutsideMap);
  REQUIRE(failureOf([&] { edited.set(0, kRows, 1); }) == failures::kOutsideMap);
  REQUIRE(std::ranges::equal(edited.definition().tiles, tiles));

  const TileMap& fresh = *addMap(world, defineMap(tiles, kColumns, {16, 16})).map;
  for (int row = -1; row <= kRows; ++row) {
    for (int column = -1; column <= kColumns; ++column) {
      for (int level = 0; level < fresh.levels(); ++level)
        REQUIRE(edited.contentsAt(level, column, row) == fresh.contentsAt(level, column, row));
    }
  }
  for (int bit = 0; bit < 2 * kColumns * kRows; ++bit)
    REQUIRE(lines.bits().run(bit, 1) == fresh.lines().bits().run(bit, 1));
}

TEST_CASE("the tiles under a shape are those that a loop finds, overhang included") {
  Dice dice(3);
  TileQuery query;
  for (int scene = 0; scene < 20; ++scene) {
    World world;
    const Vec2 origin = dice.point(scene % 3 == 0 ? 1e7 : 50);
    const auto tiles = randomTiles(dice, 15 * 11, 3, scene % 2 == 0 ? kPole : kRubble);
    const Body& body = addMap(world, defineMap(tiles, 15, {8, scene % 4 < 2 ? 8.0 : 9.0}), origin);
    const auto surfaces = surfacesOf(body);
    for (int k = 0; k < 40; ++k) {
      const Shape shape{Shape::Kind::Capsule, origin + Vec2{60, 45} + dice.point(90), dice.point(k * 3),
                        dice.below(2) * dice.between(0, 9)};
      std::vector<int> expected;
      for (const Surface& surface : surfaces) {
        const int cell = surface.row * 15 + surface.column;
        if (intersects(shape, surface.shape) && (expected.empty() || expected.back() != cell))
          expected.push_back(cell);
      }
      const auto& found = query.overlapping(*body.map, origin, shape);
      std::vector<int> cells(found.row.size());
      for (int tile = 0; tile < found.row.size(); ++tile)
        cells[tile] = found.row[tile] * 15 + found.column[tile];
      REQUIRE(cells == expected);
    }
  }
}
