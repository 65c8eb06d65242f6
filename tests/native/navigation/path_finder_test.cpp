#include "navigation/path_finder.hpp"

#include <catch2/catch_test_macros.hpp>

#include "navigation/plain_grid.hpp"

using namespace gamemath;
using namespace gamemath::navigation;
using namespace gamemath::testing;

namespace {

/// Walks a path between centres a step at a time. Infinite if it breaks a rule.
double costOfSteps(const PlainGrid& plain, const std::vector<double>& open, std::span<const Vec2> points,
                   bool diagonal, double radius) {
  const Layout nodes = plain.nodesFor(radius);
  double total = 0;
  for (std::size_t k = 1; k < points.size(); ++k) {
    Cell cell = nodes.cellAt(points[k - 1]).value_or(Cell{});
    const Cell end = nodes.cellAt(points[k]).value_or(Cell{});
    const Cell step{std::clamp(end.x - cell.x, -1, 1), std::clamp(end.y - cell.y, -1, 1)};
    for (; cell != end && total < kInfinity; cell = cell + step)
      total += plain.stepCost(open, cell, step, diagonal);
  }
  return total;
}

bool fitsAtSamples(const PlainGrid& plain, Vec2 from, Vec2 to, double radius) {
  const int gaps = 1 + static_cast<int>(40 * distance(from, to) / plain.layout.shortSide());
  for (int sample = 0; sample <= gaps; ++sample) {
    if (!plain.fits(lerp(from, to, static_cast<double>(sample) / gaps), radius)) return false;
  }
  return true;
}

/// Clips the line to each cell of the map. It runs along no cell's edge.
double clippedCost(const PlainGrid& plain, Vec2 from, Vec2 to) {
  double total = 0;
  for (int index = 0; index < std::ssize(plain.tiles); ++index) {
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
      const double centre = (plain.layout.centreOf(plain.cellOf(index)) - from).*axis;
      const double low = (centre - plain.layout.tileSize.*axis / 2) / (to - from).*axis;
      const double high = (centre + plain.layout.tileSize.*axis / 2) / (to - from).*axis;
      enters = std::max(enters, std::min(low, high));
      leaves = std::min(leaves, std::max(low, high));
    }
    total += std::max(0.0, leaves - enters) * plain.factorOf(plain.cellOf(index));
  }
  return total * distance(from, to);
}

}  // namespace

TEST_CASE("paths cost what Dijkstra's do, through edits") {
  PathFinder finder;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    PlainGrid plain = PlainGrid::random(dice, seed % 15 == 0 ? 150 : 40);
    NavGrid grid;
    plain.copyTo(grid);
    const double radius = plain.anyRadius(dice);
    for (const bool diagonal : {true, false, true}) {
      const std::vector<double> open = plain.openFactors(radius);
      const std::vector<Cell> cells = plain.someOpenCells(dice, open, 20);
      if (cells.empty()) continue;
      const std::vector<double> least = plain.dijkstra(open, {cells[0]}, diagonal);
      for (const Cell goal : cells) {
        const Vec2 from = plain.nodesFor(radius).centreOf(cells[0]);
        const Vec2 to = plain.nodesFor(radius).centreOf(goal);
        const double expected = least[plain.indexOf(goal)];
        REQUIRE(finder.canReach(grid, from, to, radius) == (expected < kInfinity));
        REQUIRE(finder.find(grid, from, to, {radius, diagonal}) == (expected < kInfinity));
        if (expected == kInfinity) continue;
        REQUIRE((finder.points().front() == from && finder.points().back() == to));
        REQUIRE(isSameCost(costOfSteps(plain, open, finder.points(), diagonal, radius), expected));
      }
      for (int edit = 0; edit < 30; ++edit) plain.edit(dice, grid);
    }
  }
}

TEST_CASE("a path longer than a jump goes on") {
  PlainGrid plain{{{}, {1, 1}, {700, 3}}, std::vector<std::uint32_t>(2100)};
  plain.tiles[700 + 650] = 1;
  NavGrid grid;
  plain.copyTo(grid);
  PathFinder finder;
  REQUIRE(finder.find(grid, {0.5, 1.5}, {699.5, 1.5}, {}));
  CHECK(near(finder.length(), 697 + 2 * std::sqrt(2)));
}

TEST_CASE("closest ends in a reachable cell, no further from the goal than any such centre") {
  PathFinder finder;
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const PlainGrid plain = PlainGrid::random(dice, seed % 5 == 0 ? 200 : 30);
    NavGrid grid;
    plain.copyTo(grid);
    const std::vector<double> open = plain.openFactors(0);
    for (const Cell start : plain.someOpenCells(dice, open, 1)) {
      const std::vector<double> least = plain.dijkstra(open, {start}, true);
      for (int round = 0; round < 10; ++round) {
        const Vec2 to = plain.layout.centreOf(plain.anyCell(dice)) + dice.point(8 * plain.layout.shortSide());
        const std::optional<Cell> cell = plain.layout.cellAt(to);
        double nearest = cell && least[plain.indexOf(*cell)] < kInfinity ? 0 : kInfinity;
        for (int index = 0; index < std::ssize(least); ++index) {
          if (least[index] < kInfinity)
            nearest = std::min(nearest, distance(to, plain.layout.centreOf(plain.cellOf(index))));
        }
        REQUIRE(finder.find(grid, plain.layout.centreOf(start), to, {.closest = true}));
        REQUIRE(distance(finder.points().back(), to) <= nearest);
        const Cell end = plain.layout.cellAt(finder.points().back()).value_or(Cell{-1, -1});
        REQUIRE((plain.layout.box().contains(end) && least[plain.indexOf(end)] < kInfinity));
      }
    }
  }
}

TEST_CASE("a smoothed path has room for its circle, and costs no more") {
  PathFinder finder;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const PlainGrid plain = PlainGrid::random(dice, 24);
    NavGrid grid;
    plain.copyTo(grid);
    const double radius = plain.anyRadius(dice) / 2;
    const std::vector<double> open = plain.openFactors(radius);
    const std::vector<Cell> cells = plain.someOpenCells(dice, open, 4);
    for (const Cell goal : cells) {
      const Vec2 from = plain.nodesFor(radius).centreOf(cells[0]);
      const Vec2 to = plain.nodesFor(radius).centreOf(goal);
      if (!finder.find(grid, from, to, {radius})) continue;
      const double stepped = costOfSteps(plain, open, finder.points(), true, radius);
      REQUIRE(finder.find(grid, from, to, {.radius = radius, .smooth = true}));
      const std::span<const Vec2> points = finder.points();
      double smoothed = 0;
      for (std::size_t k = 1; k < points.size(); ++k) {
        REQUIRE(fitsAtSamples(plain, points[k - 1], points[k], radius));
        smoothed += clippedCost(plain, points[k - 1], points[k]);
      }
      // The clipping cannot measure a line along the edge of a cell.
      if (plain.nodesFor(radius).origin == plain.layout.origin) REQUIRE(smoothed <= stepped * (1 + 1e-6));
    }
  }
}

TEST_CASE("a line is clear when a circle fits all along it") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const PlainGrid plain = PlainGrid::random(dice, 10);
    NavGrid grid;
    plain.copyTo(grid);
    const double side = plain.layout.shortSide();
    const auto anyPoint = [&] { return plain.layout.centreOf(plain.anyCell(dice)) + dice.point(side / 2); };
    for (int round = 0; round < 10; ++round) {
      const std::array line{anyPoint(), anyPoint()};
      const double radius = dice.between(0, 1) * side;
      if (grid.terrain().solids().isClear(line[0], line[1], radius))
        REQUIRE(fitsAtSamples(plain, line[0], line[1], radius));
      else
        REQUIRE(!fitsAtSamples(plain, line[0], line[1], radius + side / 40));
    }
  }
}
