#pragma once

#include "collision/region.hpp"
#include "shapes/rounded_boxes.hpp"

namespace gamemath {

/// The region of two rounded boxes, in closed form. See region.hpp. The difference of their cores is where
/// four slabs cross, one for each axis of each box, and the sum of their radii rounds it. So the origin's
/// greatest height over a slab is the push if the cores overlap. If they do not, their gap is that from a
/// corner of one to the other.
///
/// It decides ties and touches as Minkowski does, in a fraction of its time and its code.
class RoundedBoxPair {
 public:
  [[gnu::always_inline]] RoundedBoxPair(const RoundedBox& a, const RoundedBox& b, double tolerance)
      : a_(a), b_(b), tolerance_(tolerance), radius_(a.radius + b.radius) {
    offset_ = (lanesOf(a.position) - lanesOf(b.position)) + (lanesOf(a.toCentre) - lanesOf(b.toCentre));
    const F64x2 turn = magnitude(inFrame(lanesOf(b.turn), a));
    const auto shadowOf = [&](F64x2 half) { return half * turn[0] + F64x2{half[1], half[0]} * turn[1]; };
    slabs_ = {lanesOf(a.half) + shadowOf(lanesOf(b.half)), lanesOf(b.half) + shadowOf(lanesOf(a.half))};
  }

  [[nodiscard]] [[gnu::always_inline]] bool overlaps() const {
    const F64x2 heights =
        greater(magnitude(inFrame(offset_, a_)) - slabs_[0], magnitude(inFrame(offset_, b_)) - slabs_[1]);
    double gap = greater(heights, F64x2{heights[1], heights[0]})[0];
    // One test of both bounds, since either alone is a toss-up for the branch predictor.
    if (pairBits(F64x2{tolerance_, gap} < F64x2{gap, radius_}) == 0b11) gap = betweenCores(offset_).gap;
    return gap - radius_ < -tolerance_;
  }

  /// The point is left unset.
  [[nodiscard]] Separation separation(Vec2 shift) const;
  [[nodiscard]] Interval extentAlong(Vec2 axis) const;
  [[nodiscard]] Entry entry(Vec2 direction) const;

  /// A share of the move before which the shapes are further apart than the tolerance; infinite if they
  /// always are.
  [[nodiscard]] double earliestTouch(Vec2 delta) const;

 private:
  static F64x2 lanesOf(const Vec2& v) { return load<F64x2>(&v); }
  static F64x2 inFrame(F64x2 v, const RoundedBox& box) {
    return v * box.turn.x + F64x2{v[1], -v[0]} * box.turn.y;
  }

  [[nodiscard]] Vec2 axisOf(int slab) const;
  /// For cores that are apart, with the first's centre at `offset` from the second's.
  [[nodiscard]] Separation betweenCores(F64x2 offset) const;

  const RoundedBox& a_;
  const RoundedBox& b_;
  double tolerance_;
  double radius_;
  /// From the second centre to the first.
  F64x2 offset_;
  /// Half the widths of the slabs: those along the first box's axes, and those along the second's.
  std::array<F64x2, 2> slabs_;
};

// The single queries for any shapes but polygons, to within rounding. Points are left unset.
namespace rounded_boxes {

/// For boxes that overlap. `aPrecedes` is what `precedes` says of their shapes.
Contact contact(const RoundedBox& a, const RoundedBox& b, bool aPrecedes);

std::optional<Hit> cast(const Shape& a, Vec2 delta, const Shape& b, Touch touch);

double distance(Vec2 point, const Shape& shape);

}  // namespace rounded_boxes

}  // namespace gamemath
