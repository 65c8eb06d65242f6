#include "collision/rounded_box_pair.hpp"

namespace gamemath {
namespace {

/// Whether the side with this normal comes before the other's in a ring, which starts with the top.
bool comesFirst(Vec2 normal, Vec2 other) {
  const auto halfOf = [](Vec2 v) { return v.x < 0 || (v.x == 0 && v.y > 0); };
  return halfOf(normal) != halfOf(other) ? halfOf(other) : cross(normal, other) > 0;
}

}  // namespace

Vec2 RoundedBoxPair::axisOf(int slab) const {
  const Vec2 turn = slab < 2 ? a_.turn : b_.turn;
  return slab % 2 == 0 ? turn : perp(turn);
}

Separation RoundedBoxPair::betweenCores(F64x2 offset) const {
  double leastSq = kInfinity;
  Separation nearest;
  for (const double side : {1.0, -1.0}) {
    const RoundedBox& box = side > 0 ? b_ : a_;
    const RoundedBox& other = side > 0 ? a_ : b_;
    const F64x2 centre = inFrame(offset * side, box);
    const F64x2 turn = inFrame(lanesOf(other.turn), box);
    const F64x2 along = turn * other.half.x;
    const F64x2 across = F64x2{-turn[1], turn[0]} * other.half.y;
    for (const F64x2 toCorner : {along + across, along - across, across - along, -along - across}) {
      const F64x2 corner = centre + toCorner;
      const F64x2 away = corner - lesser(greater(corner, -lanesOf(box.half)), lanesOf(box.half));
      const double gapSq = away[0] * away[0] + away[1] * away[1];
      if (gapSq >= leastSq) continue;
      leastSq = gapSq;
      nearest.normal = rotate({away[0], away[1]}, box.turn) * side;
      nearest.atCorner = away[0] != 0 && away[1] != 0;
    }
  }
  nearest.gap = std::sqrt(leastSq);
  nearest.normal = nearest.normal / nearest.gap;
  return nearest;
}

Separation RoundedBoxPair::separation(Vec2 shift) const {
  const F64x2 offset = offset_ + lanesOf(shift);
  Separation highest{-kInfinity};
  for (int slab = 0; slab < 4; ++slab) {
    const Vec2 axis = axisOf(slab);
    const double place = dot({offset[0], offset[1]}, axis);
    const double height = std::abs(place) - slabs_[slab / 2][slab % 2];
    if (height < highest.gap) continue;
    const Vec2 normal = axis * (place != 0 ? std::copysign(1.0, place) : comesFirst(axis, -axis) ? 1 : -1);
    if (height > highest.gap || comesFirst(normal, highest.normal)) highest = {height, normal};
  }
  if (highest.gap > tolerance_) {
    // A slab's normal is exact, so it stands unless a corner is surely further off.
    const Separation apart = betweenCores(offset);
    if (apart.gap > highest.gap + RoundingError{0, a_.extent + b_.extent}.bound() / 4) highest = apart;
  }
  highest.gap -= radius_;
  return highest;
}

Interval RoundedBoxPair::extentAlong(Vec2 axis) const {
  const double middle = -dot({offset_[0], offset_[1]}, axis);
  const double half = a_.halfAlong(axis) + b_.halfAlong(axis) + radius_;
  return {middle - half, middle + half};
}

// The last of the entries into the slabs. If that is beside a corner, the corner's disc decides.
Entry RoundedBoxPair::entry(Vec2 direction) const {
  const Vec2 offset{offset_[0], offset_[1]};
  const double farthest = largestPart(offset) + a_.extent + b_.extent;
  Entry side{-kInfinity};
  double sideClosing = 0;
  for (int slab = 0; slab < 4; ++slab) {
    const Vec2 normal = axisOf(slab) * -std::copysign(1.0, dot(axisOf(slab), direction));
    const double closing = -dot(normal, direction);
    // A side that the line runs along is never the way in.
    if (closing * farthest <= tolerance_ && closing < 0.5) continue;
    const double distance = (dot(offset, normal) - slabs_[slab / 2][slab % 2] - radius_) / closing;
    // Of two sides that meet the line at one point, the more head-on wins.
    const double lead = (distance - side.distance) * lesser(closing, sideClosing);
    if (sideClosing == 0 || lead > (closing > sideClosing ? -tolerance_ : tolerance_)) {
      side = {distance, normal};
      sideClosing = closing;
    }
  }
  if (radius_ <= tolerance_) return side;
  const Vec2 point = direction * side.distance;
  const Separation core = betweenCores(offset_ + lanesOf(point));
  return core.atCorner ? discEntry(point - core.normal * core.gap, radius_, direction) : side;
}

double RoundedBoxPair::earliestTouch(Vec2 delta) const {
  F64x2 enter{};
  F64x2 leave = splat(1.0);
  for (int side = 0; side < 2; ++side) {
    const RoundedBox& box = side == 0 ? a_ : b_;
    const F64x2 half = slabs_[side] + (radius_ + tolerance_);
    const F64x2 place = inFrame(offset_, box);
    const F64x2 speed = inFrame(lanesOf(delta), box);
    const F64x2 low = (-half - place) / speed;
    const F64x2 high = (half - place) / speed;
    enter = greater(enter, lesser(low, high));
    leave = lesser(leave, greater(low, high));
  }
  const double first = greater(enter[0], enter[1]);
  if (first > lesser(leave[0], leave[1])) return kInfinity;
  const Interval aside = extentAlong(perp(normalize(delta)));
  return aside.min > tolerance_ || aside.max < -tolerance_ ? kInfinity : first;
}

// Both orders are worked out in the same one, so that swapping the shapes exactly flips the normal.
Contact rounded_boxes::contact(const RoundedBox& a, const RoundedBox& b, bool aPrecedes) {
  const Separation apart =
      RoundedBoxPair(aPrecedes ? b : a, aPrecedes ? a : b, touchTolerance(a, b)).separation({});
  return {-apart.gap, withoutNegativeZero(aPrecedes ? -apart.normal : apart.normal)};
}

std::optional<Hit> rounded_boxes::cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch) {
  const RoundedBox mover = roundedBoxOf(a);
  const RoundedBox target = roundedBoxOf(b);
  const double tolerance = touchTolerance(a, b);
  const RoundedBoxPair region(mover, target, tolerance);
  const Separation start = region.separation({});
  const bool ray = touch == Touch::Hits;
  if (ray && start.gap <= tolerance)
    return Hit{.normal = withoutNegativeZero(start.normal), .startedInside = true};
  if (start.gap < -tolerance)
    return Hit{.normal = contact(mover, target, precedes(a, b)).normal, .startedInside = true};
  auto hit = castInto(region, start, delta, touch, tolerance);
  if (!hit || ray) return hit;
  backOff(*hit, delta, tolerance, [&](Vec2 shift) {
    RoundedBox moved = mover;
    moved.position = mover.position + shift;
    // Half the tolerance is left for `intersects`, which rounds differently.
    return RoundedBoxPair(moved, target, touchTolerance(moved, target) / 2).overlaps();
  });
  return hit;
}

double rounded_boxes::distance(Vec2 point, const Shape& shape) {
  const double gap = roundedBoxOf(shape).gapTo(point);
  return gap <= touchTolerance(Shape::circle(point, 0), shape) ? 0 : gap;
}

}  // namespace gamemath
