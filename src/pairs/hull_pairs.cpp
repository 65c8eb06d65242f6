#include "pairs/hull_pairs.hpp"

#include "collision/rounded_box_pair.hpp"

namespace gamemath {

void HullPairs::run(const PairRows& a, const PairRows& b, PairList& pairs) {
  const bool within = &a == &b;
  const bool turned = a.boxes != nullptr || b.boxes != nullptr;
  const int sides = within ? 1 : 2;
  const std::array rows{&a, &b};
  RoundedBox room;
  for (int side = 0; side < sides; ++side)
    trees_[side].take(rows[side]->bounds, [&](int row) { return rows[side]->boxOf(row, room); });
  const int exponent = HullTree::typicalExponent(trees_[0], trees_[sides - 1]);
  for (int side = 0; side < sides; ++side) trees_[side].build(rows[side]->bounds, exponent);

  for (int side = 0; side < sides; ++side) {
    const Set& own = rows[side]->bounds;
    const HullTree& others = trees_[sides - 1 - side];
    for (const int row : trees_[side].rows()) {
      const RoundedBox& box = trees_[side][row].hull;
      const AxisAligned upright = own[row];
      // No more than the tolerance of any pair that the row is in.
      const double leastTolerance = box.roundingError().bound() / 2;
      const auto costOf = [&](const RoundedBox& hull, const Aabb& core) {
        const bool meets = turned ? RoundedBoxPair(box, hull, leastTolerance).overlaps()
                                  : overlaps(upright, {core, hull.radius});
        return meets ? 0 : kInfinity;
      };
      const auto visit = [&](int other) {
        const RoundedBox& found = others[other].hull;
        if (turned && !RoundedBoxPair(box, found, touchTolerance(box, found)).overlaps()) return;
        const bool swap = within ? own.numberOf(other) < own.numberOf(row) : side == 1;
        pairs.push(swap ? other : row, swap ? row : other);
      };
      // Within one class, a pair belongs to the first set, or to the higher number.
      const int ownClass = trees_[side].sizeClassOf(row);
      for (int sizeClass = 0; sizeClass <= ownClass - side; ++sizeClass) {
        const Probe probe{.layers = own.layersOf(row),
                          .limitRank = within && sizeClass == ownClass ? own.numberOf(row) : INT_MAX};
        others.search(sizeClass, probe, trees_[side][row].group, costOf, visit);
      }
    }
  }
}

}  // namespace gamemath
