#include "pairs/pair_blocks.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/rounded_box_pair.hpp"

namespace gamemath {

void findContacts(const PairList::Block& block, int size, const Set& first, const Set& second,
                  const PairFinder& finder, ContactBlock& contacts) {
  const auto keep = [&](int k, const Contact& found) {
    contacts.depth[k] = found.depth;
    contacts.normalX[k] = found.normal.x;
    contacts.normalY[k] = found.normal.y;
  };
  if (first.isTurned() || second.isTurned()) {
    std::array<RoundedBox, 2> rooms;
    for (int k = 0; k < size; ++k) {
      const RoundedBox& a = finder.firstRows().boxOf(block.a[k], rooms[0]);
      const RoundedBox& b = finder.secondRows().boxOf(block.b[k], rooms[1]);
      // Only a tie needs the shapes, which take trigonometry.
      const bool aPrecedes = a.position.x != b.position.x
                                 ? a.position.x < b.position.x
                                 : precedes(shapeOf(first, block.a[k]), shapeOf(second, block.b[k]));
      keep(k, rounded_boxes::contact(a, b, aPrecedes));
    }
    return;
  }
  // Copies cannot be changed by the stores below, so they stay in registers.
  const Set a = first;
  const Set b = second;
  for (int k = 0; k < size; ++k) {
    const int i = block.a[k];
    const int j = block.b[k];
    const Contact found =
        a.round && b.round
            ? axis_aligned::contact(F64x2{a.x[i], a.y[i]}, F64x2{b.x[j], b.y[j]}, a.width[i] + b.width[j])
            : axis_aligned::contact(uprightShapeOf(first, i), uprightShapeOf(second, j));
    keep(k, found);
  }
}

void numberRows(PairList::Block& block, int size, const Set& a, const Set& b) {
  const auto number = [&](auto& rows, const Set& set) {
    if (set.numbers == nullptr) return;
    for (int k = 0; k < size; ++k) rows[k] = set.numbers[rows[k]];
  };
  number(block.a, a);
  number(block.b, b);
}

}  // namespace gamemath
