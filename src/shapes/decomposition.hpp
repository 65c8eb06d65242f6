#pragma once

#include <span>

#include "math/vec2.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Cuts a simple polygon into convex faces: clips ears, then drops the cuts that are not needed
/// (Hertel and Mehlhorn).
class Decomposition {
 public:
  struct HalfEdge {
    Vec2 from;
    int previous = 0;
    /// -1 once the edge is dropped.
    int next = 0;
    /// The incentre of the triangle that this edge first bounded.
    Vec2 inside;
  };

  /// `ring` turns from +x toward +y. The result begins with its edges; after them come the cuts, each
  /// beside its twin. Following `next` walks a face.
  Buffer<HalfEdge>& split(std::span<const Vec2> ring);

 private:
  [[nodiscard]] Vec2 endOf(int edge) const { return edges_[edges_[edge].next].from; }
  [[nodiscard]] double turnBetween(int in, int out) const;
  [[nodiscard]] double earCost(int edge) const;
  void link(int first, int second);
  void closeTriangle(int edge);
  void clipEars();

  Buffer<HalfEdge> edges_;
  /// The edges that bound what is not yet clipped, and the cost of clipping the vertex that each leaves.
  Buffer<int> open_;
  Buffer<double> costs_;
  Buffer<Vec2> reflexPoints_;
};

}  // namespace gamemath
