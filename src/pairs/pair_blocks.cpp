#include "pairs/pair_blocks.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "shapes/row_shapes.hpp"

namespace gamemath {

void findContacts(const PairList::Block& block, int size, const Set& first, const Set& second,
                  ContactBlock& contacts) {
  // Copies cannot be changed by the stores below, so they stay in registers.
  const Set a = first;
  const Set b = second;
  for (int k = 0; k < size; ++k) {
    const int i = block.a[k];
    const int j = block.b[k];
    const Contact found =
        a.round && b.round
            ? axis_aligned::contact(F64x2{a.x[i], a.y[i]}, F64x2{b.x[j], b.y[j]}, a.width[i] + b.width[j])
            : axis_aligned::contact(shapeOf(first, i), shapeOf(second, j));
    contacts.depth[k] = found.depth;
    contacts.normalX[k] = found.normal.x;
    contacts.normalY[k] = found.normal.y;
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
