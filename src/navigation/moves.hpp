#pragma once

// Which steps are worth taking from a cell, given the step that led to it.
//
// On even ground, the same steps in another order cost the same. So it is enough to follow one order:
// diagonal steps first, or with four ways, vertical steps first. That leaves the natural steps below. A turn
// against the order is forced only where a blocked cell kept it from being made one step sooner:
//
//     . . .      . n n      # f f       p  the cell before     n  natural
//     p > n      . \ n      p > n       #  blocked             f  forced
//     . . .      p . .      . . .
//
// This is the pruning of jump point search (Harabor and Grastien), for grids with no corner cutting.

#include <array>
#include <cstdint>

#include "navigation/bit_grid.hpp"

namespace gamemath::navigation {

/// The straight directions, a quarter turn apart, and then the diagonal ones.
constexpr std::array<Cell, 8> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr int kEast = 0;
constexpr int kSouth = 1;
constexpr int kWest = 2;
constexpr int kNorth = 3;
constexpr int kFirstDiagonal = 4;
/// In place of a direction: where a search starts, and every step is worth taking.
constexpr int kNoDirection = 8;

constexpr bool isDiagonal(int direction) { return direction >= kFirstDiagonal; }
constexpr bool isVertical(int direction) { return direction == kSouth || direction == kNorth; }

/// For a step to a neighbour.
constexpr int directionOf(Cell step) {
  constexpr std::array<std::uint8_t, 9> kDirections{6, kNorth, 7, kWest, kNoDirection, kEast, 5, kSouth, 4};
  return kDirections[3 * (step.y + 1) + step.x + 1];
}

inline Cell stepToward(Cell from, Cell to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// For each step that led to a cell, and each neighbourhood of open cells, a bit for each step to take.
using MoveTable = std::array<std::array<std::uint8_t, 512>, kNoDirection + 1>;

const MoveTable& moveTable(bool diagonal);

/// For each neighbourhood, a bit for each straight direction in which a walker could catch on a corner. Along
/// an unbroken wall of whole tiles it cannot, but it can along a ragged one of shapes.
using CornerTable = std::array<std::uint8_t, 512>;

const CornerTable& cornerTable(bool isRagged);

/// What a step in each direction measures, and adds to an index.
struct StepTable {
  StepTable(Vec2 tileSize, double diagonal, int stride);
  StepTable(Vec2 tileSize, int stride) : StepTable(tileSize, length(tileSize), stride) {}

  std::array<double, 8> lengths;
  std::array<double, 8> halfLengths;
  /// With a 0 for kNoDirection.
  std::array<int, kNoDirection + 1> offsets{};
};

}  // namespace gamemath::navigation
