// Two nested tree searches: for the first shape's pieces near the second's hull, and for the second's pieces
// near each of those. A tree is never turned or moved; the other side's box is taken in the tree's frame.

#include "collision/piece_pairs.hpp"

namespace gamemath {

void PiecePairs::Side::start(const Convex& other, const PiecePairs& query, Vec2 otherDelta,
                             bool withPatches) {
  started_ = true;
  if (!shape_.isConcave()) return;
  const Aabb box = other.boundsIn(hull().origin, shape_.turn).grown(kPieceSearchMargin * query.tolerance_);
  probe_ = Probe::cast(box, unrotate(otherDelta, shape_.turn));
  probe_.kind = query.kind_;
  probe_.limit = kInfinity;
  probe_.layers.mask = Polygon::kPieces | (withPatches ? Polygon::kPatches : 0);
  search_.start(shape_.polygon->nodes(), probe_);
}

bool PiecePairs::Side::next(double limit) {
  if (!started_ || !shape_.isConcave()) return std::exchange(started_, false);
  probe_.limit = limit;
  const int index = search_.next(probe_);
  if (index >= 0) piece_ = parts_.piece(index);
  return index >= 0;
}

PiecePairs::PiecePairs(const Shape& a, const Shape& b, double tolerance, Probe::Kind kind, Vec2 delta)
    : kind_(kind), delta_(delta), tolerance_(tolerance), firstIsFlat_(a.isFlat()), first_(a), second_(b) {
  first_.start(second_.hull(), *this, -delta, b.isFlat());
}

bool PiecePairs::advance(double limit) {
  while (!second_.next(limit)) {
    if (!first_.next(limit)) return false;
    second_.start(first_.piece(), *this, delta_, firstIsFlat_);
  }
  return true;
}

}  // namespace gamemath
