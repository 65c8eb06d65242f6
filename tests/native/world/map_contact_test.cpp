#include "world/map_contact.hpp"

#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "world/scenes.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

double deepestIn(const std::vector<Shape>& tiles, const Shape& shape) {
  const Aabb box = looseBounds(shape);
  double depth = 0;
  for (const Shape& tile : tiles) {
    if (overlaps(box, looseBounds(tile)))
      depth = greater(depth, contact(shape, tile).value_or(Contact{}).depth);
  }
  return depth;
}

std::optional<Contact> contactOf(World& world, const Shape& shape, bool sensor = false) {
  WayOut wayOut;
  return contactWithMap(world, {shape, {}, {}, {.sensor = sensor}}, world.at(1), wayOut);
}

}  // namespace

TEST_CASE("a body in flat ground leaves straight up, from any depth") {
  World world;
  std::vector<std::uint32_t> tiles(200 * 200, 1);
  std::fill_n(tiles.begin(), 200 * 10, 0);
  addMap(world, tiles, 200, {16, 16});
  PolygonBuilder builder;
  const Shape triangle = polygonOf(builder, std::array<Vec2, 3>{{{0, 6}, {-5, -5}, {5, -4}}});
  for (const Shape& shape : {Shape::circle({}, 6), Shape::rectangle({-4, -6}, {8, 12}), triangle,
                             Shape::circle({0, 6}, 0), Shape{Shape::Kind::Capsule, {0, -3}, {0, 6}, 3}}) {
    for (const double depth : {0.5, 16.0, 22.0, 46.0, 150.25, 1000.0}) {
      for (const double x : {1600.0, 1607.3}) {
        CAPTURE(int(shape.kind), shape.radius, depth, x);
        const Contact push = contactOf(world, shape.moved({x, 160 - 6 + depth})).value_or(Contact{});
        REQUIRE((near(push.depth, depth, 1e-6) && equals(push.normal, {0, -1}, 1e-9)));
      }
    }
  }
}

TEST_CASE("a push out of a cave is clear, and no point of a fine grid is clear and nearer") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    Dice dice(seed);
    World world;
    PolygonBuilder builder;
    std::vector<std::uint32_t> numbers(9 * 9);
    for (auto& tile : numbers)
      tile = dice.below(4) == 0 ? 0 : (seed < 4 ? kBlock : randomTile(dice, 1, kPole));
    const Vec2 corner = dice.point(seed % 2 == 0 ? 100 : 1e7);
    addMap(world, numbers, 9, {10.1, 12.7}, corner);
    const auto tiles = tilesOf(world.at(1));
    for (int round = 0; round < 12; ++round) {
      CAPTURE(seed, round);
      const Vec2 spot = corner + Vec2{45, 57} + dice.point(25);
      const std::array shapes{Shape::circle(spot, dice.between(1, 7)), Shape::rectangle(spot, dice.point(14)),
                              Shape::rectangle(spot, {10.1, 12.7}),
                              anyShape(dice, builder, 0, 6).moved(spot)};
      const Shape& shape = shapes[round % 4];
      const auto push = contactOf(world, shape);
      REQUIRE(push.has_value() == (deepestIn(tiles, shape) > 0));
      if (!push) continue;
      REQUIRE(deepestIn(tiles, shape.moved(push->normal * push->depth)) < 1e-6);
      if (!shape.isAxisAligned()) continue;
      for (int sample = 0; sample < 100; ++sample) {
        const Vec2 move = fromAngle(sample * 2.4) * (push->depth * 0.999 * std::sqrt(1 - sample / 100.0));
        REQUIRE(deepestIn(tiles, shape.moved(move)) > 0);
      }
    }
  }
}

TEST_CASE("a large sensor's contact is that with its deepest tile") {
  Dice dice(3);
  PolygonBuilder builder;
  for (int round = 0; round < 30; ++round) {
    CAPTURE(round);
    World world;
    std::vector<std::uint32_t> numbers(30 * 30);
    for (auto& tile : numbers) tile = dice.below(1 + round) == 0 ? randomTile(dice, 1, kPole) : 0;
    addMap(world, numbers, 30, {8, 8}, {-120, -120});
    const Shape shape = anyShape(dice, builder, 60, 200);
    const double depth = contactOf(world, shape, true).value_or(Contact{}).depth;
    REQUIRE(near(depth, deepestIn(tilesOf(world.at(1)), shape), 1e-6));
  }
}
