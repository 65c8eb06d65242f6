#pragma once

#include "collision/region.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

/// The region of two circles or rectangles, in closed form: the difference of their cores is a box, and the
/// sum of their radii rounds it. See region.hpp.
class RoundBox {
 public:
  RoundBox(const Shape& a, const Shape& b, double tolerance)
      : a_(a), b_(b), tolerance_(tolerance), radius_(a.radius + b.radius) {
    const Aabb first = a.axisAligned().core;
    const Aabb second = b.axisAligned().core;
    box_ = {second.min - first.max, second.max - first.min};
  }

  [[nodiscard]] [[gnu::always_inline]] Separation separation(Vec2 shift) const {
    const Vec2 away = shift - box_.closestTo(shift);
    const double gap = length(away);
    // Between rectangles, a gap of mere rounding has no direction of its own.
    if (gap > (radius_ > 0 ? 0 : tolerance_))
      return {gap - radius_, away / gap, {}, away.x != 0 && away.y != 0};

    // Inside the box, the nearest side is the way out. Dead centre, the shapes' order picks one.
    const Vec2 forward = box_.max - shift;
    const Vec2 back = shift - box_.min;
    const Vec2 depths = lesser(forward, back);
    const bool alongX = depths.x <= depths.y;
    const double lean = alongX ? back.x - forward.x : back.y - forward.y;
    const bool bothCircles = a_.kind == Shape::Kind::Circle && b_.kind == Shape::Kind::Circle;
    const double sign = lean > 0 || (lean == 0 && (bothCircles || !precedes(a_, b_))) ? 1 : -1;
    return {-lesser(depths.x, depths.y) - radius_,
            alongX ? Vec2{sign, 0} : Vec2{0, sign},
            {},
            greater(depths.x, depths.y) <= tolerance_};
  }

  /// A separation's point, which batches do without: the middle of where the shapes face each other.
  [[nodiscard]] Vec2 pointOf(Vec2 shift, Vec2 normal) const {
    const Aabb first = a_.axisAligned().core.moved(shift);
    const Aabb second = b_.axisAligned().core;
    Vec2 point = second.closestTo(middleBetween(first, second));
    if (normal.x != 0) point.x = normal.x > 0 ? second.max.x : second.min.x;
    if (normal.y != 0) point.y = normal.y > 0 ? second.max.y : second.min.y;
    return point + normal * b_.radius;
  }

  [[nodiscard]] Interval extentAlong(Vec2 axis) const {
    const Vec2 first{box_.min.x * axis.x, box_.min.y * axis.y};
    const Vec2 second{box_.max.x * axis.x, box_.max.y * axis.y};
    const Aabb parts = Aabb::between(first, second);
    return {parts.min.x + parts.min.y - radius_, parts.max.x + parts.max.y + radius_};
  }

  /// The later of the entries into two slabs. If that is beside a corner, the corner's disc decides.
  [[nodiscard]] Entry entry(Vec2 direction) const {
    const Vec2 facing{direction.x > 0 ? -1.0 : 1.0, direction.y > 0 ? -1.0 : 1.0};
    const auto toSide = [&](double min, double max, double part) {
      // A side that the line runs along is never the way in.
      if (std::abs(part) * largestPart(greater(-box_.min, box_.max)) <= tolerance_ && std::abs(part) < 0.5)
        return -kInfinity;
      return (part > 0 ? min - radius_ : max + radius_) / part;
    };
    const double toX = toSide(box_.min.x, box_.max.x, direction.x);
    const double toY = toSide(box_.min.y, box_.max.y, direction.y);
    const Entry side = toX > toY || (toX == toY && std::abs(direction.x) > std::abs(direction.y))
                           ? Entry{toX, {facing.x, 0}}
                           : Entry{toY, {0, facing.y}};
    if (radius_ == 0) return side;
    const Vec2 point = direction * side.distance;
    const Vec2 nearest = box_.closestTo(point);
    return nearest.x != point.x && nearest.y != point.y ? discEntry(nearest, radius_, direction) : side;
  }

 private:
  const Shape& a_;
  const Shape& b_;
  double tolerance_;
  double radius_;
  Aabb box_;
};

}  // namespace gamemath
