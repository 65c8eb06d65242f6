#include "world/caster.hpp"

#include <catch2/catch_test_macros.hpp>

#include "collision/cast.hpp"
#include "tiles/maps.hpp"
#include "world/ray_batch.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

/// Checks a cast against a loop over the surfaces that block from every side.
void requireFirst(const std::optional<WorldHit>& found, const std::vector<Surface>& surfaces,
                  const Shape& shape, Vec2 delta, Touch touch) {
  double soonest = kInfinity;
  bool matched = false;
  for (const Surface& surface : surfaces) {
    const auto hit = surface.oneWay ? std::nullopt : cast(shape, delta, surface.shape, touch);
    if (!hit) continue;
    soonest = lesser(soonest, hit->t);
    matched |= found && found->column == surface.column && found->row == surface.row && found->t == hit->t &&
               found->point == hit->point && found->normal == hit->normal &&
               found->startedInside == hit->startedInside && found->atCorner == hit->atCorner;
  }
  REQUIRE((found ? found->t : kInfinity) == soonest);
  REQUIRE(matched == found.has_value());
}

int addOneWay(World& world, const Shape& shape) {
  return world.add({.shape = shape, .traits = {.oneWay = true}});
}
Shape segment(Vec2 from, Vec2 to) { return {Shape::Kind::Capsule, from, to - from}; }

}  // namespace

TEST_CASE("casts on a map have the bits of a loop over its tiles") {
  Dice dice(1);
  const Filter filter{.oneWay = false};
  for (int scene = 0; scene < 60; ++scene) {
    World world;
    // On a lattice, rays run along the sides of tiles and through their corners.
    const bool lattice = scene % 2 == 0;
    const Vec2 tileSize = lattice ? Vec2{16, 16} : Vec2{dice.between(0.1, 9), dice.between(0.1, 9)};
    const Vec2 origin = scene % 4 == 0 ? Vec2{} : dice.point(scene % 3 == 0 ? 1e7 : 100);
    const bool sparse = scene % 5 == 0;
    const int columns = sparse ? 300 : 1 + dice.below(16);
    const int rows = sparse ? 200 : 1 + dice.below(16);
    const auto tiles = randomTiles(dice, columns * rows, sparse ? 600 : 5, scene % 3 == 0 ? kBlock : kPole);
    const auto surfaces = surfacesOf(addMap(world, defineMap(tiles, columns, tileSize), origin));
    const auto place = [&] {
      Vec2 cell{dice.between(-3, columns + 3), dice.between(-3, rows + 3)};
      if (lattice) cell = Vec2{std::round(2 * cell.x), std::round(2 * cell.y)} / 2;
      return origin + Vec2{cell.x * tileSize.x, cell.y * tileSize.y};
    };
    for (int k = 0; k < 80; ++k) {
      CAPTURE(scene, k);
      Vec2 from = place();
      Vec2 to = place();
      if (k % 3 == 0 && !surfaces.empty())
        to = lerp(from, surfaces[dice.below(int(surfaces.size()))].shape.position, 2);
      if (k % 7 == 0) to.x = from.x;
      if (k % 11 == 0) to.y = from.y;
      if (k % 13 == 0) to = lerp(from, to, 1e9);
      if (k % 26 == 0) std::swap(from, to);
      requireFirst(Cast::ray(world, filter, from, to).first(), surfaces, Shape::circle(from, 0), to - from,
                   Touch::Hits);
      if (k % 8 != 1) continue;
      const Shape ball = Shape::circle(from, tileSize.x / 2);
      requireFirst(Cast(world, filter, ball, to - from).first(), surfaces, ball, to - from, Touch::Misses);
    }
  }
}

TEST_CASE("a batch of rays equals single rays, among few bodies and many") {
  Dice dice(2);
  constexpr int kRays = 399;
  for (int scene = 0; scene < 24; ++scene) {
    World world;
    // Far from the origin and on a lattice too; tall, so that some rays cross many lanes.
    const Vec2 centre = scene % 4 == 3 ? dice.point(1e5) : Vec2{};
    const int rows = scene % 5 == 0 ? 200 : 20;
    const auto tiles =
        randomTiles(dice, 100 * rows, rows * 2, std::array{kBlock, kRubble, kBlock, kPole}[scene / 6]);
    addMap(world, defineMap(tiles, 100, {2, 200.0 / rows}), centre - Vec2{100, 100});
    for (int k = std::array{0, 5, 0, 5, 60}[scene % 5]; k > 0; --k) {
      world.add({{Shape::Kind::Capsule, centre + dice.point(100), dice.point(20), 2},
                 {},
                 {1U << k % 2, 0},
                 {.oneWay = k % 3 == 0}});
    }
    std::array<std::array<double, kRays + 1>, 4> ends{};
    std::array<std::int32_t, kRays> masks{};
    for (int k = 0; k < kRays; ++k) {
      for (int field = 0; field < 4; ++field) {
        const double at = scene % 2 == 0 ? 5 * (dice.below(45) - 22) : dice.between(-110, 110);
        ends[field][k] = field > 1 && dice.below(9) == 0 ? ends[field - 2][k]
                                                         : at + (field % 2 == 0 ? centre.x : centre.y);
      }
    }
    std::ranges::generate(masks, [&] { return scene % 3 == 0 ? dice.below(4) : 3; });
    ends[2][0] = std::nan("");
    RayBatch batch;
    const Set starts{.count = kRays,
                     .round = true,
                     .x = Column::of(ends[0].data()),
                     .y = Column::of(ends[1].data()),
                     .mask = scene % 3 == 0 ? Column::of(masks.data()) : Column::of(3.0)};
    const auto& hits =
        batch.cast(world, {}, {starts, Column::of(ends[2].data()), Column::of(ends[3].data())});
    REQUIRE((hits.skipped == 1 && hits.id[0] == -1));
    for (int k = 1; k < kRays; ++k) {
      CAPTURE(scene, k);
      const Filter filter{std::uint32_t(masks[k])};
      const auto hit = Cast::ray(world, filter, {ends[0][k], ends[1][k]}, {ends[2][k], ends[3][k]}).first();
      REQUIRE(hits.id[k] == (hit ? hit->id : -1));
      REQUIRE(hits.t[k] == (hit ? hit->t : kInfinity));
      REQUIRE(Vec2{hits.normalX[k], hits.normalY[k]} == (hit ? hit->normal : Vec2{}));
    }
  }
}

TEST_CASE("all the hits of a cast come by t, then id, and one for a map") {
  World world;
  const int far = world.add({Shape::rectangle({60, -5}, {5, 10})});
  const int map = addMap(world, defineMap(std::array{kBlock, 0U, kBlock}, 3, {10, 10}), {20, -5}).id;
  const int twin = world.add({Shape::rectangle({20, -1}, {5, 2})});
  const std::array ignored{world.add({Shape::circle({5, 0}, 1)}), world.add({Shape::circle({9, 0}, 1)})};
  CastHits hits;
  const Filter filter{.ignored = ignored};
  Cast::ray(world, filter, {}, {100, 0}).all(hits);
  REQUIRE(std::ranges::equal(hits.id, std::array{map, twin, far}));
  REQUIRE(std::ranges::equal(hits.t, std::array{0.2, 0.2, 0.6}));
}

TEST_CASE("one-way terrain stops casts from above only, whichever way is up") {
  Dice dice(3);
  for (int scene = 0; scene < 40; ++scene) {
    const Vec2 turn = scene % 4 == 0 ? Vec2{1, 0} : fromAngle(dice.between(0, 7));
    const Filter filter{.up = rotate({0, -1}, turn)};
    World world;
    std::array<Vec2, 9> chain;
    for (int k = 0; k < 9; ++k) chain[k] = {k * 10.0, scene % 2 * dice.between(-6, 6)};
    for (int k = 0; k < 8; ++k) addOneWay(world, segment(rotate(chain[k], turn), rotate(chain[k + 1], turn)));
    for (int k = 0; k < 20; ++k) {
      CAPTURE(scene, k);
      const int link = 2 + dice.below(4);
      const Vec2 on = rotate(lerp(chain[link], chain[link + 1], k % 2 * dice.between(0, 1)), turn);
      const Vec2 down = rotate({dice.between(-8, 8), 20}, turn);
      const auto fromAbove = Cast::ray(world, filter, on - down, on + down).first();
      REQUIRE((fromAbove && near(fromAbove->t, 0.5) && dot(fromAbove->normal, filter.up) > 0));
      REQUIRE(!Cast::ray(world, filter, on + down, on - down).first());
      const auto fromSurface = Cast::ray(world, filter, on, on + down).first();
      REQUIRE((fromSurface && near(fromSurface->t, 0)));
      REQUIRE(!Cast::ray(world, filter, on, on - down).first());
      REQUIRE(Cast(world, filter, Shape::circle(on - down, 3), down).first());
      // A ball that is halfway through one link goes on through the join with the next.
      const Vec2 sunk = rotate(lerp(chain[link], chain[link + 1], 0.5) + Vec2{0, -1}, turn);
      if (scene % 2 == 0)
        REQUIRE(!Cast(world, filter, Shape::circle(sunk, 3), rotate({20, 1}, turn)).first());
    }
  }
}

TEST_CASE("one-way corners, ramps and hollows") {
  const Filter filter;
  World world;
  SECTION("a ball lands on the corner of a ledge, but passes it from the side") {
    addOneWay(world, Shape::rectangle({0, 0}, {32, 16}));
    REQUIRE(
        near(Cast(world, filter, Shape::circle({-3, -4.5}, 5), {0, 1}).first().value_or(WorldHit{}).t, 0.5));
    REQUIRE(!Cast(world, filter, Shape::circle({-20, -4}, 5), {40, 0}).first());
  }
  SECTION("a box that is level with the foot of a ramp meets the ramp") {
    addOneWay(world, segment({0, 0}, {40, -30}));
    const auto hit =
        Cast(world, filter, Shape::rectangle({-20, -10}, {10, 10}), {20, 0}).first().value_or(WorldHit{});
    REQUIRE((near(hit.t, 0.5) && equals(hit.normal, {-0.6, -0.8}, 1e-9)));
  }
  SECTION("a ray that comes in by the side of a valley stops on its far slope") {
    PolygonBuilder builder;
    const std::array<Vec2, 5> valley{{{0, 0}, {20, 20}, {40, 0}, {40, 30}, {0, 30}}};
    addOneWay(world,
              {.kind = Shape::Kind::Polygon, .polygon = &headerOf<Polygon>(builder.fromOutline(valley))});
    REQUIRE(near(Cast::ray(world, filter, {-10, 10}, {70, 10}).first().value_or(WorldHit{}).t, 0.5));
    REQUIRE(!Cast::ray(world, filter, {-10, 25}, {70, 25}).first());
  }
  SECTION("a one-way slope tile, from each up") {
    addMap(world, defineMap(std::array{kOneWaySlope}, 1, {16, 16}));
    REQUIRE(near(Cast::ray(world, filter, {8, 0}, {8, 16}).first().value_or(WorldHit{}).t, 0.5));
    REQUIRE(!Cast::ray(world, filter, {8, 24}, {8, -8}).first());
    REQUIRE(near(Cast::ray(world, {.up = {0, 1}}, {8, 24}, {8, -8}).first().value_or(WorldHit{}).t, 0.25));
    REQUIRE(!Cast::ray(world, {.up = {}}, {8, 0}, {8, 16}).first());
    REQUIRE(!Cast::ray(world, {.oneWay = false}, {8, 0}, {8, 16}).first());
  }
}
