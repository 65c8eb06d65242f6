#include "navigation/nav_grid.hpp"

#include <catch2/catch_test_macros.hpp>

#include "navigation/plain_grid.hpp"

using namespace gamemath;
using namespace gamemath::navigation;
using namespace gamemath::testing;

TEST_CASE("a cell is open when its circle fits, for more radii than are kept") {
  Dice dice(1);
  PlainGrid plain{{{-7, 3}, {4, 5}, {70, 24}}, std::vector<std::uint32_t>(70 * 24)};
  NavGrid grid;
  plain.copyTo(grid);
  for (int round = 0; round < 3 * NavGrid::kKeptClearances; ++round) {
    CAPTURE(round);
    plain.edit(dice, grid);
    const double radius = 0.01 + 0.9 * dice.below(2 * NavGrid::kKeptClearances);
    const std::vector<double> expected = plain.openFactors(radius);
    const BitGrid& open = grid.clearanceFor(radius).open;
    int wrong = 0;
    for (int index = 0; index < std::ssize(expected); ++index)
      wrong += open.at(plain.cellOf(index)) != (expected[index] != 0) ? 1 : 0;
    REQUIRE(wrong == 0);
  }
  CHECK(!grid.clearanceFor(1e50).open.at({35, 12}));
}

TEST_CASE("a door in a wall joins and parts a map, wherever it lies among the regions' squares") {
  constexpr int kSize = 270;
  for (const bool vertical : {false, true}) {
    const auto cellAt = [&](int across, int along) {
      return vertical ? Cell{across, along} : Cell{along, across};
    };
    NavGrid grid;
    PlainGrid{{{}, {1, 1}, {kSize, kSize}}, std::vector<std::uint32_t>(kSize * kSize)}.copyTo(grid);
    const auto isJoined = [&] { return grid.clearanceFor(0).regions.joins({0, 0}, {kSize - 1, kSize - 1}); };
    for (const int wall : {1, 63, 64, 100, 127, 128, 255, 256}) {
      for (int along = 0; along < kSize; ++along) grid.setTile(cellAt(wall, along), 1);
      for (const int door : {0, 63, 64, 128, 200, kSize - 1}) {
        CAPTURE(vertical, wall, door);
        REQUIRE(!isJoined());
        grid.setTile(cellAt(wall, door), 0);
        REQUIRE(isJoined());
        grid.setTile(cellAt(wall, door), 1);
      }
      for (int along = 0; along < kSize; ++along) grid.setTile(cellAt(wall, along), 0);
    }
  }
}

TEST_CASE("regions agree with a search where noise is about to cut the map apart") {
  for (unsigned seed = 0; seed < 3; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    PlainGrid plain{{{}, {1, 1}, {130 + dice.below(70), 65 + dice.below(100)}}};
    for (int k = 0; k < plain.layout.box().area(); ++k) plain.tiles.push_back(dice.below(100) < 39 ? 1 : 0);
    NavGrid grid;
    plain.copyTo(grid);
    for (int round = 0; round < 6; ++round) {
      const std::vector<double> open = plain.openFactors(0);
      const std::vector<Cell> cells = plain.someOpenCells(dice, open, 100);
      const std::vector<double> least = plain.dijkstra(open, {cells[0]}, false);
      for (const Cell cell : cells)
        REQUIRE(grid.clearanceFor(0).regions.joins(cells[0], cell) ==
                (least[plain.indexOf(cell)] < kInfinity));
      for (int edit = 0; edit < 5 << round; ++edit) plain.edit(dice, grid);
    }
  }
}
