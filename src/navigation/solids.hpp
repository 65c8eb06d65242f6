#pragma once

#include <span>

#include "navigation/bit_grid.hpp"
#include "navigation/piece.hpp"

namespace gamemath::navigation {

/// A walker that rests against a wall fits there, though it may be in it by the rest of its radius.
constexpr double kRestingFit = 0.999;

/// What blocks, in a window of the map: whole cells, pieces of shapes, and all that is outside the window.
/// Cells are relative to the window's corner. Points are the world's, and those of a line are in the window.
class Solids {
 public:
  /// All solid.
  void reset(const Layout& layout, CellBox window);
  void setFloor(Cell first, int count, Bits bits) { floor_.write(first, count, bits); }
  void add(Cell cell, Piece piece);
  template <class Test>
  void removeIf(Cell cell, Test isUnwanted);

  /// Readies these, which are all solid, to copy a window of `source`, at no cost unless it grows.
  void reshape(const Solids& source, CellBox window);
  void copy(CellBox box, const Solids& source);
  void clear(CellBox box);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const BitGrid& floor() const { return floor_; }
  /// The cells that hold pieces.
  [[nodiscard]] const BitGrid& shaped() const { return shaped_; }
  /// Anywhere on the map.
  [[nodiscard]] bool hasShapes() const { return shapedCount_ > 0; }

  /// For a cell that is shaped.
  template <class Visit>
  void forEachPiece(Cell cell, Visit visit) const {
    for (int k = heads_[shaped_.indexOf(cell)]; k >= 0; k = pieces_[k].next) visit(pieces_[k]);
  }

  [[nodiscard]] bool isOnFloor(Vec2 point) const;
  /// Whether a point of a cell is inside a shape.
  [[nodiscard]] bool covers(Cell cell, Vec2 point) const;
  /// The nearest rim of a solid, in local coordinates, if that is nearer than `reach`. Any that is nearer
  /// than `enough` will do.
  [[nodiscard]] Gap nearest(Vec2 from, Vec2 to, double reach, double enough = 0) const;

  /// Whether a circle can go from one point to the other and overlap nothing. A radius of 0 may not even
  /// touch, or it would slip between two solids that meet at a corner.
  [[nodiscard]] bool isClear(Vec2 from, Vec2 to, double radius) const;
  [[nodiscard]] bool fits(Vec2 point, double radius) const;
  /// The same as isClear for a circle that is no larger than fits at `from`.
  [[nodiscard]] bool leads(Vec2 from, Vec2 to, double radius) const;

 private:
  Layout layout_;
  CellBox window_;
  BitGrid floor_;
  BitGrid shaped_;
  int shapedCount_ = 0;
  /// The first piece of each cell that is shaped.
  Buffer<int> heads_;
  Buffer<Piece> pieces_;
  /// The first of a list of pieces to use again.
  int spare_ = -1;
};

template <class Test>
void Solids::removeIf(Cell cell, Test isUnwanted) {
  if (!shaped_.at(cell)) return;
  int& head = heads_[shaped_.indexOf(cell)];
  for (int* link = &head; *link >= 0;) {
    Piece& piece = pieces_[*link];
    if (isUnwanted(piece))
      spare_ = std::exchange(*link, std::exchange(piece.next, spare_));
    else
      link = &piece.next;
  }
  if (head >= 0) return;
  shaped_.write(cell, 1, 0);
  --shapedCount_;
}

}  // namespace gamemath::navigation
