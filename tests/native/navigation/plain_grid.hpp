#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <vector>

#include "host.hpp"
#include "navigation/nav_grid.hpp"

namespace gamemath::testing {

using navigation::Cell;

/// A grid's rules as the manual states them, with no cleverness. Tile 0 is floor, and tile 1 blocks.
struct PlainGrid {
  navigation::Layout layout;
  std::vector<std::uint32_t> tiles;
  std::vector<navigation::TileCost> costs{{0, 1}};

  /// Noise, blocks or long walls, with no border. Some have patches of costs, and some tiles are not square.
  static PlainGrid random(Dice& dice, int largest) {
    constexpr std::array<Vec2, 6> kSizes{{{1, 1}, {32, 32}, {0.3, 0.3}, {16, 24}, {32, 16}, {2, 17}}};
    PlainGrid grid;
    grid.layout = {
        dice.point(1000), kSizes[dice.below(6)], {1 + dice.below(largest), 1 + dice.below(largest)}};
    const int area = grid.layout.box().area();
    grid.tiles.assign(area, 0);
    const auto scatter = [&](std::uint32_t tile, double share) {
      const int longest = std::array{1, 6, 90}[dice.below(3)];
      for (int covered = 0; covered < share * area;) {
        Cell size{1 + dice.below(longest), 1 + dice.below(longest)};
        if (longest > 6) (dice.below(2) == 0 ? size.x : size.y) = 1;
        const Cell corner = grid.anyCell(dice);
        const navigation::CellBox box = grid.layout.box().within({corner, corner + size});
        for (int y = box.min.y; y < box.end.y; ++y)
          std::fill_n(&grid.tiles[grid.indexOf({box.min.x, y})], box.size().x, tile);
        covered += box.area();
      }
    };
    if (dice.below(5) < 2) {
      grid.costs = {{0, dice.below(4) == 0 ? 2.0 : 1.0}, {2, dice.between(1, 1.2)}, {3, 3}, {5000, 5000}};
      for (const std::uint32_t tile : {2, 3, 5000}) scatter(tile, dice.between(0, 0.3));
    }
    scatter(1, dice.between(0, 0.7) * dice.between(0, 0.7));
    return grid;
  }

  void copyTo(navigation::NavGrid& grid) const { grid.fill(layout, {layout.box(), tiles}, {costs}); }

  [[nodiscard]] int indexOf(Cell cell) const { return cell.y * layout.size.x + cell.x; }
  [[nodiscard]] Cell cellOf(int index) const { return {index % layout.size.x, index / layout.size.x}; }
  [[nodiscard]] Cell anyCell(Dice& dice) const {
    return {dice.below(layout.size.x), dice.below(layout.size.y)};
  }

  [[nodiscard]] double anyRadius(Dice& dice) const {
    return dice.below(2) == 0 ? 0 : dice.between(0, 1.6) * dice.between(0.5, 2) * layout.shortSide();
  }

  /// 0 if the cell blocks.
  [[nodiscard]] double factorOf(Cell cell) const {
    if (!layout.box().contains(cell)) return 0;
    for (const navigation::TileCost& cost : costs) {
      if (cost.tile == tiles[indexOf(cell)]) return cost.factor;
    }
    return 0;
  }

  [[nodiscard]] bool fits(Vec2 point, double radius) const {
    const Vec2 size = layout.tileSize;
    const Cell own = layout.cellAt(point).value_or(Cell{-1, -1});
    if (factorOf(own) == 0) return false;
    const Cell reach{static_cast<int>(std::ceil(radius / size.x)),
                     static_cast<int>(std::ceil(radius / size.y))};
    for (int y = own.y - reach.y; y <= own.y + reach.y; ++y) {
      for (int x = own.x - reach.x; x <= own.x + reach.x; ++x) {
        if (factorOf({x, y}) != 0) continue;
        const Vec2 apart = point - layout.centreOf({x, y});
        const Vec2 gap{std::max(0.0, std::abs(apart.x) - size.x / 2),
                       std::max(0.0, std::abs(apart.y) - size.y / 2)};
        if (length(gap) < radius) return false;
      }
    }
    return true;
  }

  /// Has a cell centred on each place where a walker may turn.
  [[nodiscard]] navigation::Layout nodesFor(double radius) const {
    const auto shiftFor = [&](double side) {
      return radius > 0 && std::fmod(std::ceil(2 * radius / side), 2) == 0 ? side / 2 : 0;
    };
    return {layout.origin - Vec2{shiftFor(layout.tileSize.x), shiftFor(layout.tileSize.y)}, layout.tileSize,
            layout.size};
  }

  /// Each node's factor, or 0 if it is closed.
  [[nodiscard]] std::vector<double> openFactors(double radius) const {
    std::vector<double> open(tiles.size());
    for (int index = 0; index < std::ssize(open); ++index)
      open[index] = fits(nodesFor(radius).centreOf(cellOf(index)), radius) ? factorOf(cellOf(index)) : 0;
    return open;
  }

  /// Infinite for a step that is not allowed.
  [[nodiscard]] double stepCost(const std::vector<double>& open, Cell from, Cell step, bool diagonal) const {
    const auto at = [&](Cell cell) { return layout.box().contains(cell) ? open[indexOf(cell)] : 0; };
    if (!diagonal && step.x != 0 && step.y != 0) return kInfinity;
    if (at(from + step) * at(from + Cell{step.x, 0}) * at(from + Cell{0, step.y}) == 0) return kInfinity;
    return std::hypot(step.x * layout.tileSize.x, step.y * layout.tileSize.y) * (at(from) + at(from + step)) /
           2;
  }

  [[nodiscard]] std::vector<double> dijkstra(const std::vector<double>& open,
                                             const std::vector<Cell>& sources, bool diagonal) const {
    std::vector<double> least(tiles.size(), kInfinity);
    std::priority_queue<std::pair<double, int>> waiting;
    for (const Cell source : sources) waiting.emplace(least[indexOf(source)] = 0, indexOf(source));
    while (!waiting.empty()) {
      const auto [negated, index] = waiting.top();
      waiting.pop();
      if (-negated > least[index]) continue;
      for (int k = 0; k < 9; ++k) {
        const Cell step{k % 3 - 1, k / 3 - 1};
        const double total = least[index] + stepCost(open, cellOf(index), step, diagonal);
        const int next = index + indexOf(step);
        if (total == kInfinity || total >= least[next]) continue;
        least[next] = total;
        waiting.emplace(-total, next);
      }
    }
    return least;
  }

  /// Up to `count` of them.
  [[nodiscard]] std::vector<Cell> someOpenCells(Dice& dice, const std::vector<double>& open,
                                                int count) const {
    std::vector<Cell> cells;
    for (int tries = 0; tries < 20 * count && std::ssize(cells) < count; ++tries) {
      const Cell cell = anyCell(dice);
      if (open[indexOf(cell)] != 0) cells.push_back(cell);
    }
    return cells;
  }

  /// Changes a cell here and in the copy.
  void edit(Dice& dice, navigation::NavGrid& copy) {
    const Cell cell = anyCell(dice);
    tiles[indexOf(cell)] = dice.below(2) == 0 ? 1 : costs[dice.below(costs.size())].tile;
    copy.setTile(cell, tiles[indexOf(cell)]);
  }
};

inline bool isSameCost(double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::min(a, b); }

}  // namespace gamemath::testing
