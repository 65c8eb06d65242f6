#pragma once

#include <array>
#include <climits>

#include "columns/layers.hpp"
#include "math/aabb.hpp"

namespace gamemath {

/// One item of a tree, or a summary of many. By default nothing meets it.
struct BoxEntry {
  Aabb box;
  Layers layers{0, 0};
  /// Among equally good answers the lowest rank wins.
  int rank = INT_MAX;
  /// An item's number as ~item, or the index of a node.
  int child = 0;

  friend bool operator==(const BoxEntry&, const BoxEntry&) = default;
};

/// Four entries, field by field. Doubles, because floats cannot tell small shapes apart at 1e7.
struct BoxNode {
  std::array<double, 4> minX, minY, maxX, maxY;
  std::array<std::uint32_t, 4> layer, mask;
  std::array<int, 4> rank, child;

  [[nodiscard]] BoxEntry at(int lane) const {
    return {{{minX[lane], minY[lane]}, {maxX[lane], maxY[lane]}},
            {layer[lane], mask[lane]},
            rank[lane],
            child[lane]};
  }

  [[nodiscard]] bool isFree(int lane) const { return minX[lane] == kInfinity; }

  void set(int lane, const BoxEntry& entry) {
    minX[lane] = entry.box.min.x;
    minY[lane] = entry.box.min.y;
    maxX[lane] = entry.box.max.x;
    maxY[lane] = entry.box.max.y;
    layer[lane] = entry.layers.layer;
    mask[lane] = entry.layers.mask;
    rank[lane] = entry.rank;
    child[lane] = entry.child;
  }
};

}  // namespace gamemath
