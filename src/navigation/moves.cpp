#include "navigation/moves.hpp"

namespace gamemath::navigation {
namespace {

constexpr bool isOpen(unsigned neighbourhood, Cell step) {
  return ((neighbourhood >> (3 * (step.y + 1) + step.x + 1)) & 1) != 0;
}

constexpr unsigned bitOf(Cell step) { return 1U << directionOf(step); }

unsigned legalMoves(unsigned neighbourhood, bool diagonal) {
  unsigned moves = 0;
  for (int direction = 0; direction < (diagonal ? 8 : kFirstDiagonal); ++direction) {
    const Cell step = kSteps[direction];
    const bool cutsCorner =
        isDiagonal(direction) && !(isOpen(neighbourhood, {step.x, 0}) && isOpen(neighbourhood, {0, step.y}));
    if (isOpen(neighbourhood, step) && !cutsCorner) moves |= bitOf(step);
  }
  return moves;
}

unsigned usefulMoves(unsigned neighbourhood, int direction, bool diagonal) {
  if (direction == kNoDirection) return ~0U;
  const Cell step = kSteps[direction];
  if (isDiagonal(direction)) return bitOf(step) | bitOf({step.x, 0}) | bitOf({0, step.y});
  unsigned moves = bitOf(step);
  for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}}) {
    const bool natural = !diagonal && isVertical(direction);
    if (natural || !isOpen(neighbourhood, side - step)) moves |= bitOf(side) | bitOf(side + step);
  }
  return moves;
}

/// Made on first use, which costs less than downloading it.
struct MoveTables {
  MoveTables() {
    for (const bool diagonal : {false, true}) {
      for (unsigned neighbourhood = 0; neighbourhood < 512; ++neighbourhood) {
        const unsigned legal = legalMoves(neighbourhood, diagonal);
        for (int direction = 0; direction <= kNoDirection; ++direction)
          tables[diagonal][direction][neighbourhood] =
              legal & usefulMoves(neighbourhood, direction, diagonal);
      }
    }
  }

  std::array<MoveTable, 2> tables;
};

}  // namespace

const MoveTable& moveTable(bool diagonal) {
  static const MoveTables kMoves;
  return kMoves.tables[diagonal];
}

StepTable::StepTable(Vec2 tileSize, double diagonal, int stride) {
  lengths = {tileSize.x, tileSize.y, tileSize.x, tileSize.y, diagonal, diagonal, diagonal, diagonal};
  for (int direction = 0; direction < 8; ++direction) {
    halfLengths[direction] = lengths[direction] / 2;
    offsets[direction] = kSteps[direction].y * stride + kSteps[direction].x;
  }
}

}  // namespace gamemath::navigation
