#include "batch/set_queries.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/contact.hpp"

namespace gamemath {
namespace {

/// `looseBounds` for a row. The general one is slower in a loop over every row.
Aabb looseBoundsOf(const Shape& shape) {
  return shape.axisAligned().core.grown(shape.radius + shape.roundingError().margin());
}

}  // namespace

const SetQueries::Answers& SetQueries::overlapping(const Set& set, const Shape& shape, std::uint32_t mask) {
  answers_.index.clear();
  answers_.skipped = 0;
  const Aabb box = looseBounds(shape);
  for (int row = 0; row < set.count; ++row) {
    if (!set.isUsable(row)) {
      ++answers_.skipped;
    } else if ((set.layer.bitsAt(row) & mask) != 0) {
      const Shape other = shapeOf(set, row);
      if (gapBetween(box, looseBoundsOf(other)) == Vec2{} && intersects(other, shape))
        answers_.index.push(set.numberOf(row));
    }
  }
  return answers_;
}

void SetQueries::begin(const Set& askers, const Set& targets, bool sameRows) {
  sameRows_ = sameRows;
  hasTree_ = false;
  const int unusable = grid_.build(targets);
  answers_.skipped = sameRows ? 0 : unusable;
  answers_.index.assign(askers.count, -1);
  answers_.cost.assign(askers.count, kInfinity);
}

std::span<const BoxNode> SetQueries::treeOf(const Set& targets, bool byCores) {
  if (std::exchange(hasTree_, true)) return tree_.nodes();
  onlyPoints_ = true;
  BoxEntry* entry = entries_.renew(targets.count);
  for (int row = 0; row < targets.count; ++row) {
    if (!targets.isUsable(row)) continue;
    const Shape shape = shapeOf(targets, row);
    onlyPoints_ &= shape.isPoint();
    *entry++ = {byCores ? shape.axisAligned().core : looseBoundsOf(shape), targets.layersOf(row),
                targets.numberOf(row), ~row};
  }
  tree_.build({entries_.data(), entry});
  return tree_.nodes();
}

int SetQueries::nextTarget(bool fromGrid, const Probe& probe, const Set& targets, int asker) {
  while (true) {
    const int row = fromGrid ? grid_.next(probe) : search_.next(probe);
    if (row < 0 || ((row != asker || !sameRows_) && canMeet(probe.layers, targets.layersOf(row)))) return row;
  }
}

void SetQueries::findNearest(const Set& points, int row, const Set& set, double maxDistance) {
  const AxisAligned point = AxisAligned::circle(points.positionOf(row), 0);
  Probe probe = Probe::nearest(point.core, maxDistance);
  probe.layers = points.layersOf(row);
  for (double reach = grid_.spacing();; reach *= 2) {
    const bool fromGrid = grid_.gatherNear(point.core.min, lesser(reach, probe.limit));
    if (!fromGrid) {
      // With one radius for all, a leaf's cost is the very distance, so even a pile of ties is pruned.
      const bool byCores = !set.round || set.width.type == Column::Type::Uniform;
      probe.slack =
          byCores ? (set.round ? set.width.uniform : 0) : RoundingError{largestPart(point.core.min)}.margin();
      search_.start(treeOf(set, byCores), probe);
    }
    for (int other = 0; (other = nextTarget(fromGrid, probe, set, row)) >= 0;) {
      if (!probe.improve(axis_aligned::distance(point, set[other]), set.numberOf(other))) continue;
      answers_.index[row] = probe.limitRank;
      answers_.cost[row] = probe.limit;
    }
    if (!fromGrid || probe.limit <= reach) return;
  }
}

const SetQueries::Answers& SetQueries::nearest(const Set& points, const Set& set, double maxDistance) {
  begin(points, set, &points == &set);
  for (int row = 0; row < points.count; ++row) {
    if (points.isUsable(row))
      findNearest(points, row, set, maxDistance);
    else
      ++answers_.skipped;
  }
  return answers_;
}

void SetQueries::cast(const Set& movers, int row, Vec2 delta, const Set& targets, Touch touch) {
  answers_.normalX[row] = answers_.normalY[row] = 0;
  if (!movers.isUsable(row) || !std::isfinite(delta.x + delta.y)) {
    ++answers_.skipped;
    return;
  }
  const Shape mover = shapeOf(movers, row);
  const bool fromGrid = grid_.gatherAlong(mover.axisAligned(), delta);
  Probe probe = fromGrid ? Probe{.limit = 1} : Probe::cast(looseBoundsOf(mover), delta);
  probe.layers = movers.layersOf(row);
  if (!fromGrid) {
    search_.start(treeOf(targets, false), probe);
    // A point cannot be swept into a point, and a pile of them would be searched to the end for each.
    if (onlyPoints_ && touch == Touch::Misses && mover.isPoint()) return;
  }
  for (int other = 0; (other = nextTarget(fromGrid, probe, targets, row)) >= 0;) {
    if (!probe.admits(0, targets.numberOf(other))) continue;
    const auto hit = axis_aligned::cast(mover, delta, shapeOf(targets, other), touch);
    if (!hit || !probe.improve(hit->t, targets.numberOf(other))) continue;
    answers_.index[row] = probe.limitRank;
    answers_.cost[row] = hit->t;
    answers_.normalX[row] = hit->normal.x;
    answers_.normalY[row] = hit->normal.y;
  }
}

const SetQueries::Answers& SetQueries::sweep(const Set& movers, const Column& vx, const Column& vy, double dt,
                                             const Set& targets) {
  begin(movers, targets, &movers == &targets);
  answers_.normalX.renew(movers.count);
  answers_.normalY.renew(movers.count);
  for (int row = 0; row < movers.count; ++row)
    cast(movers, row, Vec2{vx[row], vy[row]} * dt, targets, Touch::Misses);
  return answers_;
}

const SetQueries::Answers& SetQueries::raycast(const Set& starts, const Column& endX, const Column& endY,
                                               const Set& targets, bool sameRows) {
  begin(starts, targets, sameRows);
  answers_.normalX.renew(starts.count);
  answers_.normalY.renew(starts.count);
  for (int row = 0; row < starts.count; ++row)
    cast(starts, row, Vec2{endX[row], endY[row]} - starts.positionOf(row), targets, Touch::Hits);
  return answers_;
}

}  // namespace gamemath
