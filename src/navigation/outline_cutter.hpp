#pragma once

#include "navigation/solids.hpp"

namespace gamemath::navigation {

/// Cuts shapes into the pieces that cells hold.
class OutlineCutter {
 public:
  /// The shape is all that is inside a ring of local points, which may turn either way, or within `radius` of
  /// it. A ring with a radius is convex. Returns the cells of `limit` that it may reach. Pieces that have no
  /// owner go only to floor.
  CellBox cut(Solids& solids, CellBox limit, std::span<Vec2> ring, double radius, int owner);

 private:
  void add(Cell cell, Piece piece);
  void cutDisc(Vec2 centre, double radius);
  void cutEdge(Vec2 from, Vec2 to, Piece::Form form);
  void cover(std::span<const Vec2> ring);

  Solids* solids_ = nullptr;
  int owner_ = Piece::kNoOwner;
  Layout layout_;
  CellBox box_;
  Buffer<Vec2> grown_;
  /// For each cell of the box: whether an odd number of edges pass between its probe and the one before.
  Buffer<bool> crossings_;
};

}  // namespace gamemath::navigation
