#pragma once

#include "index/box_node.hpp"
#include "support/block.hpp"

namespace gamemath {

constexpr int kMaxVertices = 4096;

/// A vertex of a convex ring that turns from +x toward +y, and the edge that leaves it.
/// An edge may have no length: such edges blunt sharp corners, so flat shapes need no code of their own.
struct Corner {
  Vec2 point;
  /// Unit length.
  Vec2 along;
  /// The edge is inside its polygon.
  bool seam = false;
};

/// A ring among a polygon's corners.
struct Piece {
  int first = 0;
  int count = 0;
};

/// The header of a Block that holds a prepared polygon. Corners and boxes are relative to the anchor.
struct Polygon {
  /// The layers of the tree. A point or a segment can lie along a seam without being inside either piece,
  /// so each seam is covered by a patch, which only such shapes need to meet.
  static constexpr std::uint32_t kPieces = 1;
  static constexpr std::uint32_t kPatches = 2;

  /// The outline's first point. Measuring from it keeps the digits of a small polygon that was drawn far
  /// from its pivot, the (0, 0) of its outline.
  Vec2 anchor;
  /// The greatest distance from the anchor.
  double reach = 0;
  double area = 0;
  Vec2 centroid;
  /// The greatest distances from the centroid and from the pivot.
  double radiusAboutCentroid = 0;
  double radiusAboutPivot = 0;
  /// As given, less the points that add nothing.
  Extent<Vec2> outline;
  Extent<Corner> corners;
  Piece hull;
  /// Both are empty if the polygon is its own hull.
  Extent<Piece> pieces;
  Extent<BoxNode> tree;

  [[nodiscard]] std::span<const Vec2> points() const {
    return {outline.in(this), std::size_t(outline.count)};
  }
  [[nodiscard]] std::span<const BoxNode> nodes() const { return {tree.in(this), std::size_t(tree.count)}; }
  [[nodiscard]] std::span<const Corner> cornersOf(Piece ring) const {
    return {corners.in(this) + ring.first, std::size_t(ring.count)};
  }

  /// The size of the whole block, whose last array is the tree.
  [[nodiscard]] std::size_t bytes() const {
    return tree.offset * sizeof(double) + tree.count * sizeof(BoxNode);
  }
};

}  // namespace gamemath
