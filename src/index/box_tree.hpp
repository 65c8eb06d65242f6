#pragma once

#include "index/box_node.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// A four-way tree of boxes, packed along a Hilbert curve. The root is the last node.
class BoxTree {
 public:
  static constexpr int kMaxLevels = 32;

  struct Insertion {
    /// -1 if it is time to build again.
    int proxy = -1;
    /// An item that had to make room, if any, and its new proxy.
    int movedItem = -1;
    int movedTo = 0;
  };

  /// The entries take the first proxies.
  void build(std::span<const BoxEntry> entries);

  [[nodiscard]] std::span<const BoxNode> nodes() const { return {nodes_.data(), std::size_t(nodes_.size())}; }

  /// Replaces the entry at a proxy, which is 4 * node + lane, and refits the nodes above it.
  void update(int proxy, const BoxEntry& entry);

  /// Adds an entry beside the nearest item.
  Insertion insert(const BoxEntry& entry);

  /// Fails now if that many insertions would.
  void makeRoom(int insertions) {
    nodes_.reserve(nodes_.size() + insertions);
    parents_.reserve(nodes_.size() + insertions);
  }

  /// For assertions: each node's entry in its parent is exactly its summary, the links run both ways, and
  /// the tree is no deeper than a search's stack allows.
  [[nodiscard]] bool isValid() const;

 private:
  [[nodiscard]] bool isValidBelow(int node, int level) const;
  void order(std::span<const BoxEntry> entries, std::span<std::uint64_t> run, int depth);
  [[nodiscard]] BoxEntry summaryOf(int node) const;
  void append(const BoxEntry& entry);
  int addNodeBelowRoot();

  Buffer<BoxNode> nodes_;
  /// For each node but the root, the proxy of its summary.
  Buffer<int> parents_;
  /// An index along the curve in the high half, an entry's index in the low.
  Buffer<std::uint64_t> keys_;
  Buffer<std::uint64_t> scratch_;
  int freeLanes_ = 0;
};

}  // namespace gamemath
