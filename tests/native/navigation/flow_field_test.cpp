#include "navigation/flow_field.hpp"

#include <catch2/catch_test_macros.hpp>

#include "navigation/flow_search.hpp"
#include "navigation/plain_grid.hpp"

using namespace gamemath;
using namespace gamemath::navigation;
using namespace gamemath::testing;

TEST_CASE("one field, refilled, has Dijkstra's distances and leads down them") {
  FlowSearch search;
  FlowField field;
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    PlainGrid plain = PlainGrid::random(dice, seed % 20 == 0 ? 130 : 40);
    NavGrid grid;
    plain.copyTo(grid);
    for (int edit = 0; edit < 10; ++edit) plain.edit(dice, grid);
    const FlowOptions options{
        plain.anyRadius(dice), dice.below(4) != 0,
        dice.below(2) == 0 ? kInfinity : dice.between(0, 12) * plain.layout.shortSide()};
    const Layout layout = plain.nodesFor(options.radius);
    const std::vector<double> open = plain.openFactors(options.radius);
    const std::vector<Cell> sources = plain.someOpenCells(dice, open, 1 + dice.below(4));
    std::vector<Vec2> goals{layout.origin - layout.tileSize};
    for (const Cell source : sources) goals.push_back(layout.centreOf(source));
    search.fill(field, grid, goals, options);
    const std::vector<double> least = plain.dijkstra(open, sources, options.diagonal);
    for (int edit = 0; edit < 10; ++edit) plain.edit(dice, grid);

    const auto isRightAt = [&](int index) {
      const Cell cell = plain.cellOf(index);
      const double found = field.distanceAt(layout.centreOf(cell));
      const Vec2 direction = field.directionAt(layout.centreOf(cell));
      if (open[index] == 0) return found == kInfinity || direction != Vec2{};
      if (least[index] == kInfinity || least[index] > options.maxDistance)
        return found == kInfinity && direction == Vec2{};
      if (least[index] == 0) return found == 0 && direction == Vec2{};
      // The step nearest to the direction, in cells, is allowed and gains ground.
      const Vec2 way{direction.x / layout.tileSize.x, direction.y / layout.tileSize.y};
      const auto stepAlong = [&](double part) {
        return static_cast<int>(std::lround(part / largestPart(way)));
      };
      const Cell step{stepAlong(way.x), stepAlong(way.y)};
      const bool gains = plain.stepCost(open, cell, step, options.diagonal) < kInfinity &&
                         least[plain.indexOf(cell + step)] < found;
      const bool isAtGoal = std::ranges::any_of(goals, [&](Vec2 goal) {
        return length(normalize(goal - layout.centreOf(cell)) - direction) < 1e-9;
      });
      return isSameCost(found, least[index]) && near(length(direction), 1) && (gains || isAtGoal);
    };
    int index = 0;
    while (index < std::ssize(least) && isRightAt(index)) ++index;
    REQUIRE(index == std::ssize(least));
  }
}

TEST_CASE("steer is directionAt times the speed, bit for bit") {
  constexpr int kRows = 201;
  FlowSearch search;
  FlowField field;
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const PlainGrid plain = PlainGrid::random(dice, 16);
    NavGrid grid;
    plain.copyTo(grid);
    const auto anyPoint = [&] {
      return plain.layout.centreOf(plain.anyCell(dice)) + dice.point(plain.layout.shortSide());
    };
    const std::array goals{anyPoint(), anyPoint()};
    search.fill(field, grid, std::span(goals).first(1 + dice.below(2)),
                {plain.anyRadius(dice), true, dice.between(0, 20) * plain.layout.shortSide()});

    std::array<float, roundUpToLanes(kRows)> x{}, vx{};
    std::array<double, roundUpToLanes(kRows)> y{}, vy{}, speed{};
    for (int row = 0; row < kRows; ++row) {
      const Vec2 point = anyPoint();
      x[row] = static_cast<float>(point.x);
      y[row] = dice.below(30) == 0 ? std::nan("") : point.y;
      speed[row] = dice.below(30) == 0 ? kInfinity : dice.between(-10, 100);
      vx[row] = vy[row] = 7;
    }
    const bool round = seed % 2 == 0;
    const Set set{kRows,           round,           Column::of(x.data()), Column::of(y.data()),
                  Column::of(0.5), Column::of(0.25)};
    field.steer(set, Column::of(speed.data()), Column::of(vx.data()), Column::of(vy.data()));
    for (int row = 0; row < kRows; ++row) {
      const Vec2 centre = Vec2{x[row], y[row]} + (round ? Vec2{} : Vec2{0.25, 0.125});
      const bool isLeftOut = std::isnan(y[row]) || speed[row] == kInfinity;
      const Vec2 expected = isLeftOut ? Vec2{7, 7} : field.directionAt(centre) * speed[row];
      REQUIRE((vx[row] == static_cast<float>(expected.x) && vy[row] == expected.y));
    }
  }
}
