#pragma once

#include <span>

#include "index/box_node.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Finds the items of a BoxTree that meet each of several boxes.
class BoxOverlaps {
 public:
  /// Enough queries to keep the processor busy, and few enough for their work to stay in its cache.
  static constexpr int kBatch = 64;

  struct Query {
    Aabb box;
    /// Only items on these layers are found.
    std::uint32_t mask = kAllLayers;
  };

  /// Pairs of a query's index and a node or an item. The size of `query` is the count.
  struct Pairs {
    Buffer<std::int32_t> query;
    Buffer<std::int32_t> target;
  };

  /// Each query with each item that it meets, edges included, in no set order. It lasts until the next call.
  const Pairs& find(std::span<const BoxNode> nodes, std::span<const Query> queries);

  [[nodiscard]] int nodesOpened() const { return opened_; }

 private:
  void openLevel(const BoxNode* nodes, const Query* queries);

  Pairs level_;
  Pairs nextLevel_;
  Pairs found_;
  int opened_ = 0;
};

}  // namespace gamemath
