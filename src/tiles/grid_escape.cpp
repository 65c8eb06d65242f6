// Without its round corners, a shape is a cross of two boxes: its core grown by the radius along x, and
// along y. A box covers the same cells until one of its sides crosses a grid line. So the shortest move out
// is, on each axis, either no move or one that brings a trailing side exactly onto a grid line. There are
// few such stops, and each pair of them is tested by reading a few cells, with no geometry at all.
//
// The cross is part of the shape, so no way out for the whole shape is shorter. If the whole shape is clear
// there too, as it nearly always is, that is the answer.

#include "tiles/grid_escape.hpp"

#include "math/tolerance.hpp"
#include "tiles/cells.hpp"

namespace gamemath {
namespace {

/// The search goes this many tiles. With long thin tiles, it stops after `kMostLines` of the short side.
constexpr int kReachInTiles = 12;
constexpr int kMostLines = 64;

/// Along one axis, ends included.
struct CellRange {
  int first = 0;
  int last = 0;

  [[nodiscard]] CellRange moved(int by) const { return {first + by, last + by}; }
};

/// A move along one axis, and the cells that the shape then covers on that axis.
struct Stop {
  double offset = 0;
  CellRange core;
  CellRange whole;
  /// The same stop recurs every tile in this direction: 1 or -1, or 0 for not at all.
  int direction = 0;

  void advance(double tileSide) {
    offset = direction == 0 ? kInfinity : offset + direction * tileSide;
    core = core.moved(direction);
    whole = whole.moved(direction);
  }
};

/// The first stop of each series on one axis. The negative direction comes first, so that a tie goes up.
class Stops {
 public:
  Stops(double min, double max, double radius, double tileSide, double tolerance) {
    const auto add = [&](double offset, int side, int direction) {
      const auto cellsOf = [&](double margin) {
        const CellRange cells{cellAt(min - margin + offset + tolerance, tileSide),
                              cellAt(max + margin + offset - tolerance, tileSide)};
        // What has no width and lies on a grid line needs a free cell on one side only.
        const int beside = side > 0 ? cells.first : cells.last;
        return cells.first <= cells.last ? cells : CellRange{beside, beside};
      };
      stops_[count_++] = {offset, cellsOf(0), cellsOf(radius), direction};
    };
    for (const int side : {-1, 1}) {
      const auto addSeries = [&](double margin) {
        const double edge = side < 0 ? max + margin : min - margin;
        add(side * std::ceil(side * edge / tileSide) * tileSide - edge, side, side);
      };
      addSeries(radius);
      if (radius > 0) addSeries(0);
      if (side < 0 || max - min <= kFlatWidth * tolerance) add(0, side, 0);
    }
  }

  [[nodiscard]] const Stop* begin() const { return stops_.data(); }
  [[nodiscard]] const Stop* end() const { return stops_.data() + count_; }

 private:
  std::array<Stop, 6> stops_;
  int count_ = 0;
};

[[gnu::always_inline]] inline bool areFree(const TileMap& map, CellRange columns, CellRange rows) {
  for (int row = rows.first; row <= rows.last; ++row) {
    for (int column = columns.first; column <= columns.last; ++column) {
      if (map.isFull(column, row)) return false;
    }
  }
  return true;
}

bool areFull(const TileMap& map, CellRange columns, int row) {
  for (int column = columns.first; column <= columns.last; ++column) {
    if (!map.isFull(column, row)) return false;
  }
  return true;
}

}  // namespace

std::optional<Vec2> escapeGrid(const TileMap& map, const AxisAligned& shape, double tolerance) {
  const Vec2 tile = map.tileSize();
  const Stops across(shape.core.min.x, shape.core.max.x, shape.radius, tile.x, tolerance);
  const Stops down(shape.core.min.y, shape.core.max.y, shape.radius, tile.y, tolerance);
  const double reach = lesser(kReachInTiles * largestPart(tile), kMostLines * lesser(tile.x, tile.y));
  double bestSq = reach * reach;
  std::optional<Vec2> best;
  const int column = cellAt(shape.core.min.x, tile.x);
  for (Stop y : down) {
    for (; y.offset * y.offset < bestSq; y.advance(tile.y)) {
      // Deep down, most rows are rock as far as the shape could go along them.
      const int sideways = truncate(std::sqrt(bestSq - y.offset * y.offset) * map.tilesPerUnit().x) + 1;
      if (areFull(map, {column - sideways, column + sideways + 1}, y.core.first)) continue;
      for (Stop x : across) {
        for (; lengthSq({x.offset, y.offset}) < bestSq; x.advance(tile.x)) {
          if (!areFree(map, x.whole, y.core) || !areFree(map, x.core, y.whole)) continue;
          best = {x.offset, y.offset};
          bestSq = lengthSq(*best);
        }
      }
    }
  }
  return best;
}

}  // namespace gamemath
