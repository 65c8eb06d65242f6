#include <catch2/catch_test_macros.hpp>
#include <set>
#include <vector>

#include "collision/contact.hpp"
#include "host.hpp"
#include "world/contact_tracker.hpp"
#include "world/lookups.hpp"
#include "world/scenes.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("lookups and contacts equal a loop over the bodies, through adds, removes and moves") {
  Dice dice(1);
  World world;
  PolygonBuilder builder;
  ContactTracker::Workspace scratch;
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
      world.setShape(world.at(*chosen), {randomShape()});
    } else {
      world.remove(world.at(*chosen));
      REQUIRE(failureOf([&] { world.at(*chosen); }) == failures::kUnknownId);
      ids.erase(chosen);
    }
    const Shape probe = Shape::circle(dice.point(100), 20);
    std::set<int> expected;
    for (const int id : ids) {
      if (intersects(probe, world.at(id).shape)) expected.insert(id);
    }
    REQUIRE(std::ranges::equal(lookups.overlapping(world, {}, probe).id, expected));
    REQUIRE((world.index(true).isValid() && world.index(false).isValid()));
    if (step % 200 != 0) continue;
    REQUIRE(std::ranges::equal(lookups.all(world).id, std::set(ids.begin(), ids.end())));

    int pairs = 0;
    for (const int a : ids) {
      for (const int b : ids) {
        const bool canPair = a < b && !(world.at(a).traits.isStatic && world.at(b).traits.isStatic);
        pairs += canPair && intersects(world.at(a).shape, world.at(b).shape) ? 1 : 0;
      }
    }
    const int before = tracker.contacts().a.size();
    tracker.update(world, scratch);
    REQUIRE(tracker.contacts().a.size() == pairs);
    REQUIRE(before + tracker.entered().a.size() - tracker.exited().a.size() == pairs);
  }
}

TEST_CASE("contacts are those of a loop over the pairs, in order, with layers and parked bodies") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    World world;
    PolygonBuilder builder;
    ContactTracker::Workspace scratch;
    ContactTracker tracker;
    const Vec2 spot = dice.point(20);
    const int count = 150;
    for (int k = 0; k < count; ++k) {
      Shape shape = seed % 2 == 0 ? Shape::circle(dice.point(60), 7) : anyShape(dice, builder, 60, 9);
      if (k % 3 == 0) shape = k % 2 == 0 ? Shape::circle(spot, 0) : Shape::rectangle(spot, {});
      const Layers layers{std::uint32_t(dice.below(4)), std::uint32_t(dice.below(4))};
      world.add({shape, {}, seed < 2 ? Layers{} : layers, {dice.below(4) == 0}});
    }
    tracker.update(world, scratch);
    const auto& found = tracker.contacts();
    int next = 0;
    for (int a = 1; a <= count; ++a) {
      for (int b = a + 1; b <= count; ++b) {
        const Body& first = world.at(a);
        const Body& second = world.at(b);
        if (!canMeet(first.layers, second.layers) || (first.traits.isStatic && second.traits.isStatic))
          continue;
        const auto expected = contact(first.shape, second.shape);
        if (!expected) continue;
        REQUIRE((next < found.a.size() && found.a[next] == a && found.b[next] == b));
        REQUIRE(found.depth[next] == expected->depth);
        REQUIRE(Vec2{found.normalX[next], found.normalY[next]} == expected->normal);
        ++next;
      }
    }
    REQUIRE((next > 0 && next == found.a.size()));
  }
}

TEST_CASE("a slot rests behind 512 others, and comes back with a new id") {
  World world;
  std::set<int> seen;
  for (int k = 0; k < 3000; ++k) {
    const int id = world.add({Shape::circle({}, 1)});
    REQUIRE(seen.insert(id).second);
    REQUIRE(BodyStore::slotOf(id) == k % 513);
    world.remove(world.at(id));
  }
}

TEST_CASE("bodies with one outline share a polygon, until the last has gone") {
  World world;
  PolygonBuilder builder;
  const Shape triangle = polygonOf(builder, std::array<Vec2, 3>{{{0, 0}, {4, 0}, {0, 3}}});
  Body& first = world.at(world.add({triangle}));
  const Polygon* shared = first.shape.polygon;
  REQUIRE(world.at(world.add({triangle.moved({9, 9})})).shape.polygon == shared);
  world.remove(world.at(1));
  REQUIRE(area(world.at(2).shape) == 6);
  world.setShape(world.at(2), {Shape::circle({}, 1)});
  REQUIRE(world.polygons().size() == 0);
}
