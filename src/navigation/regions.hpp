#pragma once

// Which open cells are joined, kept up to date under edits.
//
// The map is cut into squares of 64 x 64, the leaves of a quadtree. A gate is a run of cells along the side
// of a leaf that are open, as are the cells across from them. Each node labels the gates on its four sides,
// with one label for those that are joined inside it. Two nodes that share a side list the same gates in the
// same order, so a parent finds its own labels by pairing its children's along the seams:
//
//     +--0--+-----+            +--0--------+
//     |     0 0   0            |           0        A region with no gate on the outside of a node is
//     |     1 1   |    gives   |           |        enclosed: nothing further up can join it to another.
//     +--1--+-----+            +--1--------+
//
// Two cells are joined if their labels become one on the way up. An edit makes only one branch dirty, and
// a node is rebuilt only when a question climbs to it, so neither costs more than the gates on that branch.

#include <array>
#include <memory>

#include "navigation/flood.hpp"

namespace gamemath::navigation {

class Regions {
 public:
  /// `open` must outlive this, and stay where it is.
  void reset(const BitGrid& open);
  /// The cells of `box` may have changed.
  void invalidate(CellBox box);

  /// Both cells are open.
  bool joins(Cell a, Cell b);

  /// Of the cells joined to `start`, the one whose centre is nearest to `target`. A tie goes to the one
  /// nearer to `start`, and then to the first in reading order.
  Cell nearestTo(Vec2 target, Cell start, const Layout& layout);

 private:
  /// Enough for a root over kMaxSide cells.
  static constexpr int kMaxLevels = 11;

  /// A node of the tree: level 0 is the leaves, and `at` counts nodes of that level.
  struct Address {
    int level = 0;
    Cell at;

    [[nodiscard]] Address parent() const { return {level + 1, {at.x >> 1, at.y >> 1}}; }
    /// The quarters are in reading order.
    [[nodiscard]] Address child(int quarter) const {
      return {level - 1, at * 2 + Cell{quarter & 1, quarter >> 1}};
    }
    [[nodiscard]] int quarter() const { return (at.x & 1) + 2 * (at.y & 1); }
    [[nodiscard]] CellBox box() const {
      return {at * (Flood::kSide << level), (at + Cell{1, 1}) * (Flood::kSide << level)};
    }

    friend bool operator==(Address, Address) = default;
  };

  struct Region {
    Address node;
    int label = 0;

    friend bool operator==(Region, Region) = default;
  };

  struct Node {
    bool dirty = true;
    /// The labels from this one on are those of enclosed regions.
    int firstEnclosed = 0;
    /// The label of each gate, side after side, in the order of the directions that lead out.
    Buffer<int> gates;
    std::array<int, 5> sideStarts{};
    /// For a leaf: the cells along each side that are in a gate.
    std::array<Bits, 4> gateCells{};
    /// For the others: the label here of each child's regions, child after child.
    Buffer<int> labels;
    std::array<int, 4> childStarts{};

    [[nodiscard]] std::span<const int> side(int direction) const {
      return {gates.data() + sideStarts[direction], gates.data() + sideStarts[direction + 1]};
    }

    template <class Visit>
    void forEachGateIn(int row, Bits cells, Visit visit) const;
    template <class Visit>
    void forEachGate(Visit visit) const;
  };

  class NearestSearch;

  [[nodiscard]] Cell countAt(int level) const;
  Node& nodeAt(Address address);
  /// A node off the map has no gates.
  const Node& cleanNodeAt(Address address);
  void buildLeaf(Node& leaf, CellBox box);
  void buildParent(Node& node, Address address);

  /// The answer, if the square around both cells holds it.
  [[nodiscard]] std::optional<bool> joinsNearby(Cell a, Cell b) const;
  Region regionOf(Cell cell);
  bool isEnclosed(Region region);
  Region inParent(Region region);

  const BitGrid* open_ = nullptr;
  int levels_ = 0;
  std::array<int, kMaxLevels> levelStarts_{};
  std::unique_ptr<Node[]> nodes_;
  Node offMap_{.dirty = false};
  /// A union-find forest over the children's regions, while a parent is built.
  Buffer<int> forest_;
};

}  // namespace gamemath::navigation
