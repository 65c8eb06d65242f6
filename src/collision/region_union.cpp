// A region with round corners is kept as simpler things that together fill it: the polygon of its straight
// sides and of the chords of its arcs, and a disc at each corner. A line or an arc meets each of those in
// closed form, and as they overlap, no crossing can slip between two of them.

#include "collision/region_union.hpp"

#include "support/assert.hpp"

namespace gamemath {

void RegionUnion::clear() {
  regions_.clear();
  bounds_.clear();
  planes_.clear();
  discCentres_.clear();
}

int RegionUnion::add(const Minkowski& region, double tolerance) {
  const double radius = region.radius();
  const int firstPlane = planes_.size();
  const int firstDisc = discCentres_.size();
  Aabb box;
  for (const Minkowski::Edge& edge : region.edges()) {
    box.include(edge.from);
    planes_.push({edge.normal(), dot(edge.normal(), edge.from) + radius});
  }
  if (radius > 0) {
    forEachCurve(region, [&](const BoundaryCurve& curve, Interval range) {
      if (curve.radius == 0) return;
      planes_.push({curve.axis, dot(curve.axis, curve.pointAt(range.max))});
      if (discCentres_.size() == firstDisc || discCentres_.back() != curve.base)
        discCentres_.push(curve.base);
    });
  }
  bounds_.push(box.grown(radius));
  regions_.push({{firstPlane, planes_.size() - firstPlane},
                 {firstDisc, discCentres_.size() - firstDisc},
                 radius,
                 tolerance});
  return regions_.size() - 1;
}

void RegionUnion::removeLast() {
  planes_.resize(regions_.back().planes.first);
  discCentres_.resize(regions_.back().discs.first);
  bounds_.pop();
  regions_.pop();
}

bool RegionUnion::polygonHolds(const Region& region, Vec2 point, double tolerance) const {
  return std::ranges::all_of(planesOf(region),
                             [&](const HalfPlane& plane) { return plane.depthOf(point) > tolerance; });
}

bool RegionUnion::holds(int region, Vec2 point) const {
  const Region& kept = regions_[region];
  const double reach = greater(kept.radius - kept.tolerance, 0.0);
  return polygonHolds(kept, point, kept.tolerance) || std::ranges::any_of(discsOf(kept), [&](Vec2 centre) {
           return distanceSq(centre, point) < reach * reach;
         });
}

int RegionUnion::find(Vec2 point, std::int64_t& work) const {
  const F64x2 lanes{point.x, point.y};
  for (int region = regions_.size() - 1; region >= 0; --region) {
    ++work;
    const I64x2 within =
        (load<F64x2>(&bounds_[region].min) < lanes) & (lanes < load<F64x2>(&bounds_[region].max));
    if ((within[0] & within[1]) == 0) continue;
    work += regions_[region].planes.count;
    if (holds(region, point)) return region;
  }
  return -1;
}

Interval RegionUnion::rangeInside(int region, const BoundaryCurve& curve, double t) const {
  const Region& kept = regions_[region];
  const Vec2 point = curve.pointAt(t);
  // Whatever rounding does to the crossings, this much is inside, so the caller always gets on.
  Interval range = curve.rangeWithin(kept.tolerance, t);
  const auto include = [&](Interval part) {
    range = {lesser(range.min, part.min), greater(range.max, part.max)};
  };
  if (polygonHolds(kept, point, 0)) {
    Interval shared{-kInfinity, kInfinity};
    for (const HalfPlane& plane : planesOf(kept)) {
      const Interval part = curve.rangeInside(plane, t);
      shared = {greater(shared.min, part.min), lesser(shared.max, part.max)};
    }
    include(shared);
  }
  for (const Vec2 centre : discsOf(kept)) {
    if (distanceSq(centre, point) < kept.radius * kept.radius)
      include(curve.rangeInsideDisc(centre, kept.radius, t));
  }
  assert(range.min <= t && t <= range.max);
  return range;
}

}  // namespace gamemath
