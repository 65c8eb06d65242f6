#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "movement/bounce.hpp"
#include "scene.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

Shape randomShape(Scene& scene, Dice& dice, Vec2 centre, double size) {
  const Vec2 extent{dice.between(0.3, 1) * size, dice.between(0.3, 1) * size};
  switch (dice.below(6)) {
    case 0:
      return Shape::circle(centre, extent.x);
    case 1:
      return Shape::rectangle(centre - extent / 2, extent);
    case 2:
      return {Shape::Kind::Box, centre, extent, 0, fromAngle(dice.between(0, 7))};
    case 3:
      return {Shape::Kind::Capsule, centre, dice.point(size), extent.x / 2};
    case 4:
      return scene.polygon({-extent, {extent.x, 0}, {0, extent.y}}, centre);
    default:
      return scene.polygon({-extent, {0, -extent.y / 2}, {extent.x, -extent.y}, {0, extent.y}}, centre);
  }
}

}  // namespace

TEST_CASE("a walker keeps its speed and footing on a chain of segments, solid or one-way") {
  Dice dice(1);
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    Scene scene;
    const Vec2 origin = round % 3 == 0 ? dice.point(1e7) : Vec2{};
    for (Vec2 from{-30, 0}; from.x < 200;) {
      const Vec2 to = from + Vec2{1, dice.between(-1, 1)} * dice.between(1, 20);
      scene.solid(segmentOf(origin + from, origin + to), round % 2 == 0);
      from = to;
    }
    const int hero = scene.mover(randomShape(scene, dice, origin + Vec2{0, -60}, 6));
    REQUIRE(scene.hold(hero, {0, 9000}, 1).floorId != 0);
    const double start = scene.positionOf(hero).x;
    for (int frame = 1; frame <= 80; ++frame) {
      const Slide slide = scene.hold(hero, {120, 15}, 1);
      REQUIRE((slide.floorId != 0 && !slide.onWall && slide.velocity == Vec2{120, 0}));
      REQUIRE(near(scene.positionOf(hero).x, start + 2 * frame, 1e-6));
    }
  }
}

TEST_CASE("a one-way ledge lets a body up and through, but not down") {
  Scene scene;
  const int ledge = scene.solid(Shape::rectangle({0, 0}, {32, 16}), true);
  const int ball = scene.mover(Shape::circle({-0.1, 40}, 6));
  scene.hold(ball, {0, -60}, 60);
  REQUIRE(scene.isAt(ball, {-0.1, -20}));
  REQUIRE(scene.hold(ball, {0, 60}, 60).floorId == ledge);
  REQUIRE(scene.isAt(ball, {-0.1, -std::sqrt(36 - 0.01)}));
  SlideOptions dropping = kPlatformer;
  dropping.dropThrough = true;
  scene.hold(ball, {0, 60}, 1, dropping);
  REQUIRE(scene.hold(ball, {0, 60}, 5).floorId == 0);
}

TEST_CASE("among any shapes, a slide ends clear, gains no speed, and goes straight if it hits nothing") {
  Dice dice(2);
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    Scene scene;
    scene.room(100);
    std::vector<int> solids(15);
    for (int& id : solids) id = scene.solid(randomShape(scene, dice, Vec2{50, 70} + dice.point(40), 9));
    const int hero = scene.mover(randomShape(scene, dice, {50, 7}, 4));
    SlideOptions options = round % 2 == 0 ? kPlatformer : kTopDown;
    options.step = dice.below(2) * 4;
    for (int frame = 0; frame < 100; ++frame) {
      const Vec2 from = scene.positionOf(hero);
      const Vec2 velocity = dice.point(900) + Vec2{0, 200};
      const Slide slide = scene.hold(hero, velocity, 1, options);
      const Shape& shape = scene.world.at(hero).shape;
      REQUIRE((!slide.crushed && length(slide.velocity) <= length(velocity) * (1 + 1e-12)));
      REQUIRE(holds({{0, 0}, {100, 100}}, bounds(shape).grown(-1e-9)));
      REQUIRE(
          std::ranges::none_of(solids, [&](int id) { return intersects(shape, scene.world.at(id).shape); }));
      if (scene.workspace.hits.empty()) REQUIRE(scene.isAt(hero, from + velocity * kFrame));
    }
  }
}

TEST_CASE("a step is climbed up to its height, and no higher") {
  for (const double height : {4.0, 4.1}) {
    for (const double speed : {6.0, 600.0}) {
      Scene scene;
      scene.solid(Shape::rectangle({-50, 0}, {200, 9}));
      scene.solid(Shape::rectangle({10, -height}, {140, height}));
      const int ball = scene.mover(Shape::circle({0, -8}, 8));
      SlideOptions options = kPlatformer;
      options.step = 4;
      scene.hold(ball, {speed, 15}, static_cast<int>(1200 / speed), options);
      REQUIRE(scene.isAt(ball, height == 4 ? Vec2{20, -12} : Vec2{10 - std::sqrt(64 - 3.9 * 3.9), -8}));
    }
  }
}

TEST_CASE("a body in a tunnel that is too low is crushed on its floor") {
  Scene scene;
  for (const double y : {-116, 0}) scene.solid(Shape::rectangle({-50, y}, {100, 100}));
  const int hero = scene.mover(Shape::rectangle({0, -20}, {8, 20}));
  REQUIRE(scene.hold(hero, {0, 15}, 3).crushed);
  REQUIRE(scene.isAt(hero, {0, -20}));
}

TEST_CASE("a body whose centre is buried takes the shortest way out") {
  Scene scene;
  for (const double y : {0, 16, 32}) scene.solid(Shape::rectangle({-1000, y}, {2000, 16}));
  const int ball = scene.mover(Shape::circle({3, 20}, 5));
  REQUIRE(!scene.hold(ball, {}, 1).crushed);
  REQUIRE(scene.isAt(ball, {3, -5}));
}

TEST_CASE("a pile on one spot scatters inside its room") {
  Scene scene;
  scene.room(300);
  std::vector<int> balls(80);
  for (int& id : balls) id = scene.mover(Shape::circle({20, 20}, 8));
  for (const int id : balls) REQUIRE(!scene.hold(id, {}, 1, kTopDown).crushed);
  for (const int id : balls) {
    REQUIRE(equals(scene.positionOf(id), {150, 150}, 142 + 1e-9));
    for (const int other : balls)
      REQUIRE((id == other || distance(scene.positionOf(id), scene.positionOf(other)) >= 16 - 1e-9));
  }
}

TEST_CASE("a bare point slides into a corner, and stays there") {
  Scene scene;
  scene.room(96);
  const ShapeSlide slide =
      slideShape(scene.world, {}, Shape::circle({68, 58}, 0), {-50, 100}, 9, scene.workspace);
  REQUIRE(equals(slide.position, {0, 96}, 1e-6));
  REQUIRE((slide.velocity == Vec2{} && slide.id == 3 && slide.normal == Vec2{0, -1}));
}

TEST_CASE("a ball follows the mirrored line, and lists the sensors on it") {
  Scene scene;
  scene.room(100);
  const auto sensorAt = [&](Vec2 centre) {
    return scene.world.add({.shape = Shape::circle(centre, 1), .traits = {.sensor = true}});
  };
  const int second = sensorAt({85, 75});
  const int first = sensorAt({70, 40});
  sensorAt({70, 60});
  const int ball = scene.mover(Shape::circle({50, 20}, 5));
  const Bounce bounce = moveAndBounce(scene.world, scene.world.at(ball), {60, 60}, 1,
                                      {.move = {.sensors = true}}, scene.workspace);
  REQUIRE((scene.isAt(ball, {80, 80}) && equals(bounce.velocity, {-60, 60}, 1e-9)));
  REQUIRE(std::ranges::equal(scene.workspace.crossed, std::array{first, second}));
}
