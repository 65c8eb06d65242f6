#pragma once

#include "columns/set.hpp"
#include "index/box_tree.hpp"
#include "index/probe.hpp"
#include "math/rounded_box.hpp"

namespace gamemath {

/// Rows of any kind in BoxTrees whose nodes also have a hull: a rounded box, turned to fit, that holds their
/// rows. Upright boxes cannot part long rows that lie side by side at an angle, and hulls can. One long row
/// among short ones would swell every hull above it, so each class of size has a tree of its own.
class HullTree {
 public:
  static constexpr int kSizeClasses = 4;

  /// What the rows under a node have in common. A row is its own.
  struct Summary {
    RoundedBox hull;
    /// 0 unless they all have the same.
    std::uint32_t group = 0;
  };

  /// Takes the rows that are usable in `bounds`, the set's BoundingRows. `boxOf(row)` gives their shapes.
  template <class BoxOf>
  void take(const Set& bounds, BoxOf boxOf) {
    rows_.clear();
    leaves_.renew(bounds.count);
    for (int row = 0; row < bounds.count; ++row) {
      if (!bounds.isUsable(row)) continue;
      rows_.push(row);
      leaves_[row] = {boxOf(row), bounds.group.bitsAt(row)};
    }
  }

  /// The mean binary exponent of the sizes of the rows of both.
  static int typicalExponent(const HullTree& a, const HullTree& b);
  /// Rows are ranked by their numbers. Classes of size are counted from `exponent`.
  void build(const Set& bounds, int exponent);

  [[nodiscard]] const Buffer<int>& rows() const { return rows_; }
  [[nodiscard]] const Summary& operator[](int row) const { return leaves_[row]; }
  [[nodiscard]] int sizeClassOf(int row) const;

  /// Calls `visit(row)` for the rows of one class that the probe admits, cheap ones early, but not for those
  /// in `group`. It may lower the probe's limit. `costOf(hull, core)` gives a cost that no row in the hull
  /// can beat. `core` holds the cores of `bounds`.
  template <class CostOf, class Visit>
  void search(int sizeClass, const Probe& probe, std::uint32_t group, CostOf costOf, Visit visit) const {
    const Tree& tree = trees_[sizeClass];
    const auto open = [&](const auto& self, const BoxNode& node) -> void {
      // The lanes in the order of their costs.
      std::array<std::pair<double, int>, 4> order;
      int size = 0;
      for (unsigned lanes =
               laneBits(canMeet(probe.layers, load<U32x4>(&node.layer), load<U32x4>(&node.mask)));
           lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const Summary& summary = summaryOf(tree, node.child[lane]);
        if (shareGroup(group, summary.group) || !probe.admits(0, node.rank[lane])) continue;
        const double cost = costOf(summary.hull, node.at(lane).box);
        if (!probe.admits(cost, node.rank[lane])) continue;
        int at = size++;
        for (; at > 0 && order[at - 1].first > cost; --at) order[at] = order[at - 1];
        order[at] = {cost, lane};
      }
      for (const auto& [cost, lane] : std::span(order).first(size)) {
        if (!probe.admits(cost, node.rank[lane])) continue;
        if (node.child[lane] < 0)
          visit(~node.child[lane]);
        else
          self(self, tree.boxes.nodes()[node.child[lane]]);
      }
    };
    if (!tree.summaries.empty()) open(open, tree.boxes.nodes().back());
  }

 private:
  struct Tree {
    BoxTree boxes;
    /// For each node.
    Buffer<Summary> summaries;
  };

  [[nodiscard]] const Summary& summaryOf(const Tree& tree, int child) const {
    return child < 0 ? leaves_[~child] : tree.summaries[child];
  }
  [[nodiscard]] Summary summarize(const Tree& tree, const BoxNode& node) const;

  Buffer<int> rows_;
  /// By row.
  Buffer<Summary> leaves_;
  Buffer<BoxEntry> entries_;
  std::array<Tree, kSizeClasses> trees_;
  int exponent_ = 0;
};

}  // namespace gamemath
