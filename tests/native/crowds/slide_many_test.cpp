#include "crowds/walls/slide_many.hpp"

#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "movement/slide.hpp"
#include "tiles/maps.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

constexpr int kRows = 48;
constexpr int kColumns = 14;

struct Slider {
  CrowdSlider crowds;
  WallGrids grids;
  MoveWorkspace workspace;
};

template <class Real>
struct Crowd {
  bool round;
  std::array<Real, kRows> x{}, y{}, vx{}, vy{}, width{}, height{};

  const CrowdSlider::Hits& slide(Slider& slider, World& world, int count = kRows) {
    const Set set{count,
                  round,
                  Column::of(x.data()),
                  Column::of(y.data()),
                  Column::of(width.data()),
                  round ? Column{} : Column::of(height.data())};
    return slider.crowds.slide(world, slider.grids, {},
                               {set, Column::of(vx.data()), Column::of(vy.data()), 1.0 / 60},
                               slider.workspace);
  }
  [[nodiscard]] Shape operator[](int row) const {
    return round ? Shape::circle({x[row], y[row]}, width[row])
                 : Shape::rectangle({x[row], y[row]}, {width[row], height[row]});
  }
};

double depthIn(World& world, const Shape& shape) {
  double deepest = 0;
  Search search(world, {.oneWay = false}, shape);
  while (const Surface* surface = search.next()) {
    if (const auto overlap = contact(shape, surface->shape)) deepest = greater(deepest, overlap->depth);
  }
  return deepest;
}

/// Plays a crowd in a random level, beside `slideShape`. Returns the share of the hits on which they differ.
template <class Real>
double play(unsigned seed, int frames) {
  Dice dice(seed);
  World world;
  const bool lattice = dice.below(2) == 0;
  const Vec2 tile = lattice ? Vec2{16, 16} : Vec2{dice.between(10, 30), dice.between(10, 30)};
  const Vec2 origin = lattice ? Vec2{-64, 0} : dice.point(dice.below(3) == 0 ? 1e6 : 500);
  const auto place = [&] {
    const Vec2 at{dice.between(0, kColumns) * tile.x, dice.between(0, kColumns) * tile.y};
    return origin + (lattice ? Vec2{std::round(at.x), std::round(at.y)} : at);
  };
  addMap(world,
         defineMap(randomTiles(dice, kColumns * kColumns, 5, seed % 3 == 0 ? kPole : kBlock), kColumns, tile),
         origin);
  if (seed % 4 == 1) addMap(world, defineMap(randomTiles(dice, 25, 5, kBlock), 5, tile * 1.5), place());
  for (int k = seed % 4 == 2 ? 3 : 0; k > 0; --k)
    world.add({{Shape::Kind::Capsule, place(), dice.point(90), k - 1.0}});

  Crowd<Real> crowd{dice.below(3) != 0};
  Slider slider;
  int hitCount = 0;
  int differences = 0;
  for (int frame = 0; frame < frames; ++frame) {
    for (int row = 0; row < kRows; ++row) {
      for (bool respawn = frame == 0 || dice.below(40) == 0; respawn;
           respawn = depthIn(world, crowd[row]) > 0) {
        const Vec2 at = place();
        const auto size = [&] {
          return lattice && row % 2 == 0 ? 4 << dice.below(3) : dice.between(1, row % 8 == 0 ? 40 : 12);
        };
        std::tie(crowd.x[row], crowd.y[row]) = std::pair(at.x, at.y);
        crowd.width[row] = size() / (crowd.round ? 2 : 1);
        crowd.height[row] = size();
      }
      // Each row keeps to one heading for a while, so that it leans on what it meets.
      Dice heading(seed * 1000 + row * 20 + frame / 10);
      const Vec2 velocity =
          lattice ? Vec2{heading.below(5) - 2.0, heading.below(5) - 2.0} * 60 : heading.point(200);
      crowd.vx[row] = velocity.x * (row % 6 == 0 ? 45 : 1);
      crowd.vy[row] = velocity.y * (row % 6 == 0 ? 45 : 1);
    }
    const Crowd<Real> before = crowd;
    Crowd<Real> few = crowd;
    few.slide(slider, world, 3);
    const auto& hits = crowd.slide(slider, world);
    for (int row = 0, hit = 0; row < kRows; ++row) {
      CAPTURE(seed, frame, row);
      const Shape start = before[row];
      const Shape end = crowd[row];
      const Vec2 velocity{before.vx[row], before.vy[row]};
      const double size = crowd.round ? 2 * start.radius : lesser(start.size.x, start.size.y);
      REQUIRE(depthIn(world, end) <= 1e-3 * size);
      if (row < 3) REQUIRE(few[row].position == end.position);

      const ShapeSlide expected = slideShape(world, {}, start, velocity, 1.0 / 60, slider.workspace);
      const double tolerance = 1e-3 + 4 * largestPart(end.position) * std::numeric_limits<Real>::epsilon();
      const bool listed = hit < hits.index.size() && hits.index[hit] == row;
      hit += int(listed);
      hitCount += int(listed);
      if (!listed) REQUIRE(Vec2{crowd.vx[row], crowd.vy[row]} == velocity);

      differences += int(!equals(end.position, expected.position, tolerance) ||
                         (listed && dot(velocity, {hits.normalX[hit - 1], hits.normalY[hit - 1]}) >= 0));
    }
  }
  REQUIRE(hitCount > frames);
  return double(differences) / hitCount;
}

}  // namespace

TEST_CASE("rows slide as single shapes do, and stay out of solids") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    REQUIRE(play<float>(seed, 30) == 0);
    REQUIRE(play<double>(seed + 100, 30) == 0);
  }
}

namespace {

/// Slides rows on a grid that is baked, and again one by one with none. Returns how many hit something.
template <class Real>
int playWithAndWithoutGrid(unsigned seed) {
  Dice dice(seed);
  const bool lattice = dice.below(2) == 0;
  const double side = lattice ? 16 : dice.between(0.1, 40);
  const Vec2 origin = lattice ? Vec2{} : dice.point(side * (dice.below(3) == 0 ? 300 : 10));
  const auto place = [&] {
    const Vec2 at{dice.between(0, kColumns), dice.between(0, kColumns)};
    return origin + (lattice ? Vec2{std::round(4 * at.x), std::round(4 * at.y)} / 4 : at) * side;
  };
  World world;
  addMap(world,
         defineMap(randomTiles(dice, kColumns * kColumns, 4, seed % 3 == 0 ? kPole : kBlock), kColumns,
                   {side, side}),
         origin);
  for (int k = seed % 4 == 1 ? 8 : 0; k > 0; --k)
    world.add({.shape = ShapeDescription{k % 2 == 0 ? Shape::Kind::Rectangle : Shape::Kind::Capsule, false,
                                         place(), (place() - place()) / 2, k % 4 == 1 ? side / 8 : 0}
                            .shape(),
               .traits = {.isStatic = true}});

  Crowd<Real> crowd{dice.below(2) == 0};
  const double size = side * (lattice ? 0.25 * (1 << dice.below(3)) : dice.between(0.1, 1.2));
  const double speed = size * (1 << dice.below(5));
  Slider slider;
  int hitCount = 0;
  for (int frame = 0; frame < 150; ++frame) {
    for (int row = 0; row < kRows; ++row) {
      crowd.width[row] = size / (crowd.round ? 2 : 1);
      crowd.height[row] = size;
      if (frame == 0 || dice.below(100) == 0) {
        const Vec2 at = place();
        std::tie(crowd.x[row], crowd.y[row]) = std::pair(at.x, at.y);
      }
      // Some headings all but run along the walls.
      Dice heading(seed * 1000 + row * 20 + frame / 30);
      Vec2 way = lattice ? Vec2{heading.below(3) - 1.0, heading.below(3) - 1.0} * 0.9375 : heading.point(1);
      if (heading.below(4) == 0) way.y *= std::pow(10, -heading.below(16));
      crowd.vx[row] = way.x * speed;
      crowd.vy[row] = way.y * speed;
    }
    const Crowd<Real> before = crowd;
    const auto& hits = crowd.slide(slider, world);
    for (int row = 0, hit = 0; row < kRows; ++row) {
      const bool listed = hit < hits.index.size() && hits.index[hit] == row;
      Crowd<Real> alone{before.round,     {before.x[row]}, {before.y[row]}, {before.vx[row]},
                        {before.vy[row]}, before.width,    before.height};
      Slider fresh;
      const auto& own = alone.slide(fresh, world, 1);
      const bool agrees = std::tie(alone.x[0], alone.y[0], alone.vx[0], alone.vy[0]) ==
                              std::tie(crowd.x[row], crowd.y[row], crowd.vx[row], crowd.vy[row]) &&
                          own.id.size() == int{listed} &&
                          (!listed || std::tie(own.id[0], own.normalX[0], own.normalY[0]) ==
                                          std::tie(hits.id[hit], hits.normalX[hit], hits.normalY[hit]));
      if (!agrees) FAIL("seed " << seed << ", frame " << frame << ", row " << row);
      hit += int{listed};
    }
    hitCount += hits.index.size();
  }
  return hitCount;
}

}  // namespace

TEST_CASE("what the grid has baked changes no bit of any answer") {
  int hitCount = 0;
  for (unsigned seed = 0; seed < 8; ++seed)
    hitCount += playWithAndWithoutGrid<float>(seed) + playWithAndWithoutGrid<double>(seed + 1000);
  REQUIRE(hitCount > 5000);
}

TEST_CASE("a row on a wall keeps its speed over every seam, and stops in the angle") {
  std::vector<std::uint32_t> tiles(40 * 3, kBlock);
  std::fill_n(tiles.begin(), 39, 0);
  std::fill_n(tiles.begin() + 40, 39, 0);
  World world;
  const int id = addMap(world, defineMap(tiles, 40, {7.3, 7.3})).id;
  Slider slider;
  for (const bool round : {true, false}) {
    Crowd<float> crowd{round, {5}, {11.5}, {}, {}, {3.1F}, {3.1F}};
    for (int frame = 1; frame <= 300; ++frame) {
      crowd.vx[0] = crowd.vy[0] = 60;
      const auto& hits = crowd.slide(slider, world, 1);
      REQUIRE((hits.index.size() == 1 && hits.id[0] == id));
      REQUIRE(near(crowd.x[0], lesser(5.0 + frame, 39 * 7.3 - 3.1), 1e-4));
      REQUIRE((near(crowd.y[0], 11.5, 1e-5) && crowd.vy[0] == 0));
    }
    REQUIRE(crowd.vx[0] == 0);
  }
}
