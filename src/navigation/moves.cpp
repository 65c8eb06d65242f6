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

unsigned cornersAhead(unsigned neighbourhood, bool isRagged) {
  unsigned corners = 0;
  for (int direction = 0; direction < kFirstDiagonal; ++direction) {
    const Cell step = kSteps[direction];
    for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}}) {
      if (!isOpen(neighbourhood, step + side) && (isRagged || isOpen(neighbourhood, side)))
        corners |= bitOf(step);
    }
  }
  return corners;
}

/// Made on first use, which costs less than downloading it.
struct MoveTables {
  MoveTables() {
    for (const bool option : {false, true}) {
      for (unsigned neighbourhood = 0; neighbourhood < 512; ++neighbourhood) {
        const unsigned legal = legalMoves(neighbourhood, option);
        corners[option][neighbourhood] = cornersAhead(neighbourhood, option);
        for (int direction = 0; direction <= kNoDirection; ++direction)
          tables[option][direction][neighbourhood] = legal & usefulMoves(neighbourhood, direction, option);
      }
    }
  }

  std::array<MoveTable, 2> tables;
  std::array<CornerTable, 2> corners;
};

const MoveTables& moveTables() {
  static const MoveTables kTables;
  return kTables;
}

}  // namespace

const MoveTable& moveTable(bool diagonal) { return moveTables().tables[diagonal]; }
const CornerTable& cornerTable(bool isRagged) { return moveTables().corners[isRagged]; }

StepTable::StepTable(Vec2 tileSize, double diagonal, int stride) {
  lengths = {tileSize.x, tileSize.y, tileSize.x, tileSize.y, diagonal, diagonal, diagonal, diagonal};
  for (int direction = 0; direction < 8; ++direction) {
    halfLengths[direction] = lengths[direction] / 2;
    offsets[direction] = kSteps[direction].y * stride + kSteps[direction].x;
  }
}

}  // namespace gamemath::navigation
