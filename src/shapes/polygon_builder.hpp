#pragma once

#include "index/box_tree.hpp"
#include "shapes/decomposition.hpp"
#include "shapes/polygon.hpp"

namespace gamemath {

/// Cleans an outline and prepares it for queries. Each result lasts until the next call.
class PolygonBuilder {
 public:
  /// Takes one point or more, in either winding.
  Block& fromOutline(std::span<const Vec2> points);
  Block& hullOf(std::span<const Vec2> points);

 private:
  void measure(Polygon& polygon);
  Piece addRing(std::span<const Vec2> ring, const bool* seams);
  void addPiece(std::uint32_t layer);
  void addPieces();

  Buffer<int> kept_;
  Buffer<Vec2> outline_;
  /// The outline relative to its anchor, turning from +x toward +y.
  Buffer<Vec2> ring_;
  Buffer<Vec2> face_;
  Buffer<bool> faceSeams_;
  Buffer<Corner> corners_;
  Buffer<Piece> pieces_;
  Buffer<BoxEntry> boxes_;
  Decomposition decomposition_;
  BoxTree tree_;
  Block block_;
};

}  // namespace gamemath
