#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "world/outliner.hpp"
#include "world/rasterizer.hpp"
#include "world/scenes.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

double lengthOf(const Outliner::Segments& segments) {
  double sum = 0;
  for (int k = 0; k < segments.id.size(); ++k)
    sum += distance({segments.x1[k], segments.y1[k]}, {segments.x2[k], segments.y2[k]});
  return sum;
}

constexpr Aabb kEverywhere{{-1e8, -1e8}, {1e8, 1e8}};

}  // namespace

TEST_CASE("the outline of tiles has no seams, and its straight runs are joined") {
  for (const double side : {16.0, 0.1}) {
    World world;
    // A slope up to a block of six, and two one-way tiles that touch the block.
    addMap(world, std::array<std::uint32_t, 12>{0, 1, 1, 1, 3, 3, 2, 1, 1, 1, 0, 0}, 6, {side, side},
           {0.7, 1e5});
    Outliner outliner;
    const auto& segments = outliner.run(world, {}, kEverywhere);
    REQUIRE(segments.id.size() == 5 + 4);
    REQUIRE(near(lengthOf(segments), side * (std::sqrt(2) + 1 + 3 + 2 + 4 + 6), 1e-6));
    const Vec2 inside = Vec2{0.7, 1e5} + Vec2{2.5, 1} * side;
    REQUIRE(outliner.run(world, {}, Aabb{inside, inside}.grown(side / 4)).id.empty());
  }
}

TEST_CASE("the outline of a rounded box is as long as its rim") {
  World world;
  world.add({{Shape::Kind::Box, {5, 5}, {8, -6}, 2, fromAngle(1)}});
  Outliner outliner;
  REQUIRE(near(lengthOf(outliner.run(world, {}, kEverywhere)), 28 + 32 * 4 * std::sin(kPi / 32)));
}

TEST_CASE("a raster is a test of every cell against every shape") {
  Dice dice(5);
  PolygonBuilder builder;
  Rasterizer rasterizer;
  for (int round = 0; round < 40; ++round) {
    World world;
    addMap(world, std::array<std::uint32_t, 4>{kBlock, kSlope, kRubble, kPole}, 2, {9, 7}, dice.point(40));
    std::vector<Shape> shapes = tilesOf(world.at(1));
    shapes.push_back(world.at(world.add({anyShape(dice, builder, 30, 70)})).shape);
    const Rasterizer::Grid grid{Vec2{-50, -50} + dice.point(3), {3.3, 2.9}, 30, 33};
    const auto& marks = rasterizer.run(world, {}, grid);
    int wrong = 0;
    for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
      const int row = cell / grid.columns;
      const Shape square =
          Shape::rectangle(grid.corner + Vec2{cell % grid.columns * 3.3, row * 2.9}, grid.cellSize);
      const bool expected =
          std::ranges::any_of(shapes, [&](const Shape& shape) { return intersects(square, shape); });
      wrong += marks[cell] == int(expected) ? 0 : 1;
    }
    CAPTURE(round);
    REQUIRE(wrong == 0);
  }
}
