#include "visibility/visibility.hpp"

#include <catch2/catch_test_macros.hpp>

#include "tiles/maps.hpp"
#include "world/caster.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

/// How far an outline is from the origin, one way.
double reachOf(const Visibility::Outline& outline, Vec2 origin, Vec2 way) {
  for (int k = 0, last = outline.x.size() - 1; k < outline.x.size(); last = k++) {
    const Vec2 from = Vec2{outline.x[last], outline.y[last]} - origin;
    const Vec2 to = Vec2{outline.x[k], outline.y[k]} - origin;
    if (cross(from, way) >= 0 && cross(to, way) < 0) return cross(from, to) / cross(way, to - from);
  }
  return kInfinity;
}

}  // namespace

TEST_CASE("light stops where rays do, on shaped, overhanging and one-way tiles") {
  Dice dice(1);
  Visibility visibility;
  int compared = 0;
  for (int scene = 0; scene < 60; ++scene) {
    World world;
    const Filter filter{.oneWay = scene % 5 != 0, .up = scene % 2 == 0 ? Vec2{0, -1} : fromAngle(scene)};
    auto tiles = randomTiles(dice, 900, 10, kPole);
    std::fill(tiles.begin() + 700, tiles.end(), kBlock);
    addMap(world, defineMap(tiles, 30, {7.3, 7.3}), dice.point(10));
    for (int k = 0; k < 5; ++k) world.add({{Shape::Kind::Box, dice.point(200), {40, 9}, 0, fromAngle(k)}});
    const Vec2 origin = Vec2{100, 80} + dice.point(120);
    const auto& outline = visibility.from(world, filter, origin, 150);
    for (int k = 0; k < 50 && !outline.x.empty(); ++k) {
      CAPTURE(scene, k);
      const Vec2 way = fromAngle(dice.between(0, 7));
      const auto hit = Cast::ray(world, filter, origin, origin + way * 150).first();
      // The rim and round shapes are drawn as chords, which a glancing ray meets much later.
      const double closing = hit ? -dot(hit->normal, way) : 1;
      if (closing < 0.1) continue;
      REQUIRE(
          near(reachOf(outline, origin, way), hit ? 150 * hit->t : 150, hit && hit->t < 0.999 ? 0.02 : 0.08));
      ++compared;
    }
  }
  REQUIRE(compared > 2000);
}

TEST_CASE("flat ground is one edge, however many tiles it has") {
  std::vector<std::uint32_t> tiles(500 * 40);
  std::fill(tiles.begin() + 500 * 21, tiles.end(), kBlock);
  World world;
  addMap(world, defineMap(tiles, 500, {0.3, 0.3}));
  Visibility visibility;
  const auto& outline = visibility.from(world, {}, {70, 5}, 1e6);
  std::vector<double> onGround;
  for (int k = 0; k < outline.x.size(); ++k) {
    if (near(outline.y[k], 6.3)) onGround.push_back(outline.x[k]);
  }
  REQUIRE(onGround.size() == 2);
  REQUIRE((near(onGround[0], 150, 1e-6) && near(onGround[1], 0, 1e-6)));
}

TEST_CASE("the horizon hides a box only if all of it is behind an edge") {
  Horizon horizon;
  horizon.start({}, 100);
  horizon.add({10, 0.01}, {10, -0.01});
  REQUIRE(horizon.hides({{20, -0.019}, {21, 0.019}}));
  REQUIRE(!horizon.hides({{20, -0.019}, {21, 0.021}}));
  REQUIRE(!horizon.hides({{9, -0.001}, {21, 0.001}}));
  REQUIRE(horizon.hides({{0, 101}, {5, 105}}));
}
