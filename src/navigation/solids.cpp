#include "navigation/solids.hpp"

#include <array>

namespace gamemath::navigation {
namespace {

// Multiples of the touching distance.

/// A point this near to a rim is on neither side of it.
constexpr double kOnRim = 1e-5;
/// How far such a point is moved along a line, to learn which side the line takes.
constexpr double kStepOffRim = 1e3;

}  // namespace

void Solids::reset(const Layout& layout, CellBox window) {
  layout_ = layout;
  window_ = window;
  floor_.reset(window.size());
  shaped_.reset(window.size());
}

void Solids::add(Cell cell, Piece piece) {
  // A map of whole tiles never needs them.
  if (heads_.size() < shaped_.indexCount()) heads_.renew(shaped_.indexCount());
  int& head = heads_[shaped_.indexOf(cell)];
  const bool isFirst = !shaped_.at(cell);
  piece.next = isFirst ? -1 : head;
  if (spare_ < 0) {
    pieces_.push(piece);
    head = pieces_.size() - 1;
  } else {
    head = std::exchange(spare_, pieces_[spare_].next);
    pieces_[head] = piece;
  }
  if (!isFirst) return;
  shaped_.write(cell, 1, 1);
  ++shapedCount_;
}

void Solids::reshape(const Solids& source, CellBox window) {
  layout_ = source.layout_;
  window_ = window;
  floor_.reshape(window.size());
  shaped_.reshape(window.size());
  shapedCount_ = source.shapedCount_;
  pieces_.clear();
}

[[gnu::noinline]] void Solids::copy(CellBox box, const Solids& source) {
  floor_.copy(box, source.floor_, window_.min);
  if (!hasShapes()) return;
  heads_.resize(shaped_.indexCount());
  shaped_.copy(box, source.shaped_, window_.min);
  forEachSetCell(shaped_, box, [&](Cell cell) {
    heads_[shaped_.indexOf(cell)] = pieces_.size();
    source.forEachPiece(cell + window_.min, [&](Piece piece) {
      if (piece.next >= 0) piece.next = pieces_.size() + 1;
      pieces_.push(piece);
    });
  });
}

void Solids::clear(CellBox box) {
  floor_.clear(box);
  if (hasShapes()) shaped_.clear(box);
}

bool Solids::isOnFloor(Vec2 point) const {
  const std::optional<Cell> cell = layout_.cellAt(point);
  return cell && window_.contains(*cell) && floor_.at(*cell - window_.min);
}

// Counts the outlines around the cell's probe, and then those that the way to the point enters and leaves.
bool Solids::covers(Cell cell, Vec2 point) const {
  if (!shaped_.at(cell)) return false;
  point = point - layout_.origin;
  const Vec2 probe =
      layout_.spanOf(cell + window_.min) + Vec2{kProbe.x * layout_.tileSize.x, kProbe.y * layout_.tileSize.y};
  int depth = 0;
  forEachPiece(cell, [&](const Piece& piece) {
    const auto isInward = [&](Vec2 place) { return cross(piece.to - piece.from, place - piece.from) > 0; };
    const auto isLeft = [&](Vec2 place) { return cross(point - probe, place - probe) > 0; };
    if (piece.form == Piece::Form::Cover) ++depth;
    if (piece.form == Piece::Form::Disc && distance(point, piece.from) < piece.to.x) ++depth;
    if (piece.form == Piece::Form::Edge && isLeft(piece.from) != isLeft(piece.to))
      depth += int{isInward(point)} - int{isInward(probe)};
  });
  return depth > 0;
}

Gap Solids::nearest(Vec2 from, Vec2 to, double reach, double enough) const {
  from = from - layout_.origin;
  to = to - layout_.origin;
  const double margin = reach + layout_.touching();
  const CellBox bordered = window_.grown({1, 1});
  const auto cellNear = [&](Vec2 local) { return bordered.nearestTo(layout_.cellNear(local)); };
  const Aabb line = Aabb::between(from, to);
  const Cell first = cellNear(line.grown(margin).min);
  const Cell last = cellNear(line.grown(margin).max);

  Gap least{reach * reach};
  bool found = false;
  const auto meet = [&](const Piece& piece, const Aabb& cell) {
    const Gap gap = gapBetween(from, to, piece, cell);
    if (gap.distanceSq >= least.distanceSq) return;
    least = gap;
    found = true;
  };
  const auto meetCell = [&](Cell cell) {
    const Aabb box = layout_.localBoxOf(cell);
    if (lengthSq(gamemath::gapBetween(box, line)) >= least.distanceSq) return;
    if (floor_.at(cell - window_.min))
      return forEachPiece(cell - window_.min, [&](const Piece& piece) { meet(piece, box); });
    // A whole cell is a disc that has no end, and its rim.
    meet({from, {kInfinity, 0}, Piece::Form::Disc}, box);
    if (from == to) return;
    const std::array<Vec2, 4> corners{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    for (int k = 0; k < 4; ++k) meet({corners[k], corners[(k + 1) % 4]}, box);
  };

  const bool isSlanted = from.y != to.y && last.x - first.x > 3;
  for (int row = first.y; row <= last.y; ++row) {
    CellBox cells{{first.x, row}, {last.x + 1, row + 1}};
    if (isSlanted) {
      // Only the cells near the part of the line that is near this row.
      const auto xAt = [&](double y) {
        return lerp(from, to, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0)).x;
      };
      const double upper = xAt(row * layout_.tileSize.y - margin);
      const double lower = xAt((row + 1) * layout_.tileSize.y + margin);
      cells.min.x = cellNear({std::min(upper, lower) - margin, 0}).x;
      cells.end.x = cellNear({std::max(upper, lower) + margin, 0}).x + 1;
    }
    forEachSpan(cells, [&](Cell start, int count) {
      const Cell inWindow = start - window_.min;
      for (Bits rest = (~floor_.from(inWindow) | shaped_.from(inWindow)) & lowBits(count); rest != 0;
           rest &= rest - 1)
        meetCell(start + Cell{std::countr_zero(rest), 0});
    });
    if (found && least.distanceSq <= enough * enough) break;
  }
  return found ? least : Gap{};
}

bool Solids::isClear(Vec2 from, Vec2 to, double radius) const {
  const double reach = std::max(radius - layout_.touching(), layout_.touching());
  return nearest(from, to, reach, reach).distanceSq == kInfinity;
}

bool Solids::fits(Vec2 point, double radius) const {
  return isOnFloor(point) && !covers(layout_.cellNear(point - layout_.origin) - window_.min, point) &&
         (radius == 0 || isClear(point, point, radius));
}

bool Solids::leads(Vec2 from, Vec2 to, double radius) const {
  const double onRim = kOnRim * layout_.touching();
  const auto isWithin = [&](Vec2 a, Vec2 b, double reach) {
    return nearest(a, b, reach, reach).distanceSq < kInfinity;
  };
  const double least =
      std::sqrt(nearest(from, to, std::max(radius * kRestingFit, layout_.touching())).distanceSq);
  if (least == kInfinity) return true;
  if (least > onRim) return isWithin(from, from, least / kRestingFit);
  return isWithin(from, from, 2 * onRim) &&
         !isWithin(moveToward(from, to, kStepOffRim * layout_.touching()), to, onRim);
}

}  // namespace gamemath::navigation
