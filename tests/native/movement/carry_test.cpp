#include "movement/carry.hpp"

#include <catch2/catch_test_macros.hpp>

#include "scene.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

Carry carry(Scene& scene, int platform, Vec2 delta, double turn = 0) {
  Carry result;
  moveAndCarry(scene.world, scene.world.at(platform), delta, turn, kAllLayers, result, scene.workspace);
  return result;
}

}  // namespace

TEST_CASE("a stack of riders keeps its place, on a solid platform or a one-way one") {
  Dice dice(1);
  for (const bool oneWay : {false, true}) {
    Scene scene;
    const int platform = scene.solid(Shape::rectangle({0, 0}, {64, 4}), oneWay);
    const int crate = scene.mover(Shape::rectangle({20, -10}, {10, 10}));
    const int ball = scene.mover(Shape::circle({25, -13}, 3));
    for (int frame = 0; frame < 50; ++frame) {
      REQUIRE(std::ranges::equal(carry(scene, platform, dice.point(40)).carried, std::array{crate, ball}));
      REQUIRE(scene.isAt(crate, scene.positionOf(platform) + Vec2{20, -10}));
      REQUIRE(scene.isAt(ball, scene.positionOf(platform) + Vec2{25, -13}));
    }
  }
}

TEST_CASE("a ball turns with the plank that it rides on") {
  Scene scene;
  const int plank = scene.solid({Shape::Kind::Box, {}, {200, 6}});
  const int ball = scene.mover(Shape::circle({70, -8}, 5));
  carry(scene, plank, {3, 4}, 0.7);
  REQUIRE(scene.isAt(ball, Vec2{3, 4} + rotate({70, -8}, 0.7)));
}

TEST_CASE("a one-way lift picks up the feet that it rises past") {
  Scene scene;
  const int lift = scene.solid(Shape::rectangle({0, 100}, {64, 4}), true);
  const int above = scene.mover(Shape::rectangle({20, 87.5}, {8, 12}));
  const int within = scene.mover(Shape::rectangle({40, 88.5}, {8, 12}));
  carry(scene, lift, {0, -1});
  REQUIRE((scene.isAt(above, {20, 87}) && scene.isAt(within, {40, 88.5})));
}

TEST_CASE("a door pushes a row of bodies to the wall, and then crushes the one that it touches") {
  Scene scene;
  scene.room(1000);
  const int door = scene.solid(segmentOf({10, 0}, {10, 1000}));
  const int first = scene.mover(Shape::rectangle({100, 50}, {10, 10}));
  const int second = scene.mover(Shape::rectangle({500, 50}, {10, 10}));
  REQUIRE(carry(scene, door, {970, 0}).crushed.empty());
  REQUIRE(std::ranges::equal(carry(scene, door, {1, 0}).crushed, std::array{first}));
  REQUIRE(scene.isAt(second, {990, 50}));
  REQUIRE(failureOf([&] { carry(scene, door, {1, 0}, 1); }) == failures::kCannotTurn);
}
