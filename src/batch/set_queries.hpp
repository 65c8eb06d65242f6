#pragma once

#include "collision/region.hpp"
#include "columns/set.hpp"
#include "index/row_grid.hpp"
#include "index/tree_search.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

inline Shape shapeOf(const Set& set, int row) {
  return set.round ? Shape::circle(set.positionOf(row), set.width[row])
                   : Shape::rectangle(set.positionOf(row), {set.width[row], set.height[row]});
}

/// Queries of one set against another or a shape. Entry k of the answers is for row k of the first set.
class SetQueries {
 public:
  struct Answers {
    /// Row numbers, or -1.
    Buffer<std::int32_t> index;
    /// A distance, or a fraction of the move; infinite with no row.
    Buffer<double> cost;
    Buffer<double> normalX;
    Buffer<double> normalY;
    /// How many rows held NaN or Infinity.
    int skipped = 0;
  };

  /// Here `index` simply lists the rows found.
  const Answers& overlapping(const Set& set, const Shape& shape, std::uint32_t mask);

  // Given one object as both sets, or `sameRows`, a row never finds itself.
  const Answers& nearest(const Set& points, const Set& set, double maxDistance);
  const Answers& sweep(const Set& movers, const Column& vx, const Column& vy, double dt, const Set& targets);
  const Answers& raycast(const Set& starts, const Column& endX, const Column& endY, const Set& targets,
                         bool sameRows);

 private:
  void begin(const Set& askers, const Set& targets, bool sameRows);
  /// Built for the first row that the grid cannot answer. With `byCores`, the boxes leave out the radius.
  std::span<const BoxNode> treeOf(const Set& targets, bool byCores);
  int nextTarget(bool fromGrid, const Probe& probe, const Set& targets, int asker);
  void findNearest(const Set& points, int row, const Set& set, double maxDistance);
  void cast(const Set& movers, int row, Vec2 delta, const Set& targets, Touch touch);

  RowGrid grid_;
  bool hasTree_ = false;
  Buffer<BoxEntry> entries_;
  BoxTree tree_;
  TreeSearch search_;
  Answers answers_;
  bool sameRows_ = false;
  bool onlyPoints_ = false;
};

}  // namespace gamemath
