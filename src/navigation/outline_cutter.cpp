#include "navigation/outline_cutter.hpp"

#include <array>

namespace gamemath::navigation {

void OutlineCutter::add(Cell cell, Piece piece) {
  piece.owner = owner_;
  if (owner_ != Piece::kNoOwner || solids_->floor().at(cell)) solids_->add(cell, piece);
}

CellBox OutlineCutter::cut(Solids& solids, CellBox limit, std::span<Vec2> ring, double radius, int owner) {
  const Layout& layout = layout_ = solids.layout();
  solids_ = &solids;
  owner_ = owner;
  Aabb bounds;
  double twiceArea = 0;
  for (std::size_t k = 0; k < ring.size(); ++k) {
    bounds.include(ring[k]);
    if (k >= 2) twiceArea += cross(ring[k - 1] - ring[0], ring[k] - ring[0]);
  }
  box_ = layout.cellsUnder(bounds.grown(radius + layout.touching())).within(limit);
  if (ring.empty() || box_.empty()) return {};
  if (twiceArea < 0) std::ranges::reverse(ring);

  // A round shape is a disc at each corner, and the ring of its straight sides.
  if (radius > 0 || bounds.min == bounds.max) {
    grown_.clear();
    for (std::size_t k = 0; k < ring.size(); ++k) {
      const Vec2 next = ring[(k + 1) % ring.size()];
      const Vec2 outward = withLength(perp(ring[k] - next), radius);
      cutDisc(ring[k], radius);
      if (next != ring[k]) grown_.append(std::array{ring[k] + outward, next + outward});
    }
    ring = grown_;
  }
  const bool isFlat = radius == 0 && std::abs(twiceArea) <= layout.touching() * largestPart(bounds.size());
  const std::size_t edges = ring.size() == 2 ? 1 : ring.size();
  for (std::size_t k = 0; k < edges; ++k)
    cutEdge(ring[k], ring[(k + 1) % ring.size()], isFlat ? Piece::Form::Fence : Piece::Form::Edge);
  if (!isFlat && !ring.empty()) cover(ring);
  return box_;
}

[[gnu::noinline]] void OutlineCutter::cutDisc(Vec2 centre, double radius) {
  const CellBox cells = layout_.cellsUnder(Aabb{centre, centre}.grown(radius)).within(box_);
  const double reach = std::max(radius - layout_.touching(), layout_.touching());
  for (int y = cells.min.y; y < cells.end.y; ++y) {
    for (int x = cells.min.x; x < cells.end.x; ++x) {
      if (distanceSq(layout_.localBoxOf({x, y}).closestTo(centre), centre) < reach * reach)
        add({x, y}, {centre, {radius, 0}, Piece::Form::Disc});
    }
  }
}

// An edge on the line between two cells belongs to the one that its solid is in, and a fence there to both.
[[gnu::noinline]] void OutlineCutter::cutEdge(Vec2 from, Vec2 to, Piece::Form form) {
  const double touching = layout_.touching();
  const double margin = touching / 4;
  const Vec2 along = to - from;
  const double size = length(along);
  if (size <= touching) return;
  const Vec2 inward = perp(along) * (touching / size);
  // The shares of the edge between which it is within two lines.
  struct Shares {
    double enters, leaves;
  };
  const auto clip = [&](Shares shares, double start, double span, double low, double high) -> Shares {
    if (span == 0) return start >= low - margin && start <= high + margin ? shares : Shares{1, 0};
    const double a = (low - margin - start) / span;
    const double b = (high + margin - start) / span;
    return {greater(shares.enters, lesser(a, b)), lesser(shares.leaves, greater(a, b))};
  };
  const auto cellsOf = [&](Shares shares) {
    const Aabb part = Aabb::between(lerp(from, to, shares.enters), lerp(from, to, shares.leaves));
    return layout_.cellsUnder(part.grown(margin)).within(box_);
  };

  const CellBox all = cellsOf({0, 1});
  for (int y = all.min.y; y < all.end.y; ++y) {
    const Shares inRow = clip({0, 1}, from.y, along.y, y * layout_.tileSize.y, (y + 1) * layout_.tileSize.y);
    const CellBox cells = cellsOf(inRow);
    for (int x = cells.min.x; x < cells.end.x; ++x) {
      const Aabb cell = layout_.localBoxOf({x, y});
      const auto [enters, leaves] = clip(inRow, from.x, along.x, cell.min.x, cell.max.x);
      const Vec2 inside = lerp(from, to, (enters + leaves) / 2) + inward;
      if ((leaves - enters) * size <= touching) continue;
      if (form == Piece::Form::Edge && !holds(cell, {inside, inside})) continue;
      add({x, y}, {lerp(from, to, enters), leaves < 1 ? lerp(from, to, leaves) : to, form});
    }
  }
}

void OutlineCutter::cover(std::span<const Vec2> ring) {
  const int columns = box_.size().x;
  crossings_.assign(box_.area(), false);
  const auto firstProbePast = [](double place, double side, double probe, int min, int end) {
    return std::clamp(truncate(std::ceil(place / side - probe)), min, end);
  };
  const auto rowPast = [&](Vec2 point) {
    return firstProbePast(point.y, layout_.tileSize.y, kProbe.y, box_.min.y, box_.end.y);
  };
  Vec2 from = ring.back();
  for (const Vec2 to : ring) {
    for (int y = std::min(rowPast(from), rowPast(to)); y < std::max(rowPast(from), rowPast(to)); ++y) {
      const double place = lerp(from, to, ((y + kProbe.y) * layout_.tileSize.y - from.y) / (to.y - from.y)).x;
      const int x = firstProbePast(place, layout_.tileSize.x, kProbe.x, box_.min.x, box_.end.x);
      if (x < box_.end.x) crossings_[(y - box_.min.y) * columns + x - box_.min.x] ^= true;
    }
    from = to;
  }
  for (int y = 0; y < box_.size().y; ++y) {
    bool isInside = false;
    for (int x = 0; x < columns; ++x) {
      isInside ^= crossings_[y * columns + x];
      if (isInside) add(box_.min + Cell{x, y}, {.form = Piece::Form::Cover});
    }
  }
}

}  // namespace gamemath::navigation
