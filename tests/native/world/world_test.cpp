#include <catch2/catch_test_macros.hpp>
#include <set>
#include <vector>

#include "collision/contact.hpp"
#include "host.hpp"
#include "movement/bounce.hpp"
#include "movement/slide.hpp"
#include "visibility/visibility.hpp"
#include "world/contact_tracker.hpp"
#include "world/lookups.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {
/// Walls around 64 by 32, and a slope in the bottom right corner.
void addRoom(World& world) {
  const std::array<std::uint32_t, 24> tiles{1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1,
                                            1, 0, 0, 0, 2, 1, 1, 1, 1, 1, 1, 1};
  PolygonBuilder builder;
  auto map = std::make_unique<TileMap>();
  map->fill(tiles, 6, {16, 16}, std::array{TileKind{2, kFirstSlope, 0, 1}}, builder);
  world.addTileMap({Shape::circle({-16, -16}, 0)}, map);
}
}  // namespace

TEST_CASE("lookups and contacts equal a loop over the bodies, through adds, removes and moves") {
  Dice dice(1);
  World world;
  PolygonBuilder builder;
  PairFinder finder;
  ContactTracker tracker;
  Lookups lookups;
  std::vector<int> ids;
  const auto randomShape = [&] {
    if (dice.below(2) == 0) return Shape::circle(dice.point(100), dice.between(0, 9));
    const std::array outline{dice.point(9), dice.point(9), dice.point(9)};
    return Shape{.kind = Shape::Kind::Polygon,
                 .position = dice.point(100),
                 .polygon = &headerOf<Polygon>(builder.fromOutline(outline))};
  };
  for (int step = 0; step < 4000; ++step) {
    CAPTURE(step);
    const auto chosen = ids.begin() + dice.below(static_cast<int>(ids.size()) + 1);
    if (chosen == ids.end() || (ids.size() < 150 && dice.below(2) == 0)) {
      ids.push_back(world.add({randomShape(), {}, {}, {dice.below(3) == 0}}));
    } else if (dice.below(2) == 0) {
      world.setShape(world.at(*chosen), randomShape(), {});
    } else {
      world.remove(world.at(*chosen));
      REQUIRE(failureOf([&] { world.at(*chosen); }) == Failure::UnknownId);
      ids.erase(chosen);
    }
    const Shape probe = Shape::circle(dice.point(100), 20);
    std::set<int> expected;
    for (const int id : ids) {
      if (intersects(probe, world.at(id).shape)) expected.insert(id);
    }
    REQUIRE(std::ranges::equal(lookups.overlapping(world, {}, probe).id, expected));
    if (step % 200 != 0) continue;

    int pairs = 0;
    for (const int a : ids) {
      for (const int b : ids) {
        const bool canPair = a < b && !(world.at(a).traits.isStatic && world.at(b).traits.isStatic);
        pairs += canPair && intersects(world.at(a).shape, world.at(b).shape) ? 1 : 0;
      }
    }
    const int before = tracker.contacts().a.size();
    tracker.update(world, finder);
    REQUIRE(tracker.contacts().a.size() == pairs);
    REQUIRE(before + tracker.entered().a.size() - tracker.exited().a.size() == pairs);
  }
}

TEST_CASE("a body walks over seams and up a slope at the asked speed") {
  World world;
  addRoom(world);
  Body& hero = world.at(world.add({Shape::rectangle({0, 24.5}, {8, 8})}));
  Buffer<WorldHit> hits;
  for (int frame = 1; frame <= 55; ++frame) {
    REQUIRE(moveAndSlide(world, hero, {1, 0.3}, 1, {.maxSlope = 0.9}, hits).floorId == 1);
    REQUIRE(equals(hero.shape.position, {double(frame), 24.0 - std::max(0, frame - 40)}, 1e-6));
  }
}

TEST_CASE("a fast ball stays in the room, and its light fills it") {
  World world;
  addRoom(world);
  Body& ball = world.at(world.add({Shape::circle({20, 10}, 2)}));
  Buffer<WorldHit> hits;
  Visibility visibility;
  Vec2 velocity{120, 50};
  for (int frame = 0; frame < 200; ++frame) {
    velocity = moveAndBounce(world, ball, velocity, 1, 1, 99, hits).velocity;
    REQUIRE(near(length(velocity), 130));
    const auto& lit = visibility.from(world, Filter::blocking(ball), ball.shape.position, 500);
    double twiceArea = 0;
    for (int k = 0, last = lit.x.size() - 1; k < lit.x.size(); last = k++)
      twiceArea += cross({lit.x[last], lit.y[last]}, {lit.x[k], lit.y[k]});
    REQUIRE(near(twiceArea / 2, 64 * 32 - 16 * 8, 1e-3));
  }
}
