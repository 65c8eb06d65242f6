#include "tiles/rock.hpp"

namespace gamemath {
namespace {

/// How many cells of one level of the pyramid a block may gain on each side.
constexpr int kMostGrowth = 6;

bool isRock(const TileMap& map, int level, const CellBlock& cells) {
  for (int row = cells.top; row < cells.bottom; ++row) {
    for (int column = cells.left; column < cells.right; ++column) {
      if (map.contentsAt(level, column, row) != contents::kSolid) return false;
    }
  }
  return true;
}

}  // namespace

// It starts from the tile's largest cell of rock in the pyramid, and grows in cells of half that size.
CellBlock rockAround(const TileMap& map, int column, int row) {
  assert(map.isSolid(column, row));
  int level = 0;
  while (level + 2 < map.levels() &&
         map.contentsAt(level + 2, column >> (level + 2), row >> (level + 2)) == contents::kSolid)
    ++level;
  int left = column >> level;
  int top = row >> level;
  int right = left + 1;
  int bottom = top + 1;
  for (int step = 0; step < kMostGrowth; ++step) {
    if (isRock(map, level, {left - 1, top, left, bottom})) --left;
    if (isRock(map, level, {right, top, right + 1, bottom})) ++right;
    if (isRock(map, level, {left, top - 1, right, top})) --top;
    if (isRock(map, level, {left, bottom, right, bottom + 1})) ++bottom;
  }
  return {left << level, top << level, right << level, bottom << level};
}

}  // namespace gamemath
