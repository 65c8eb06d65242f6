#pragma once

#include "columns/set.hpp"
#include "pairs/pair_list.hpp"

namespace gamemath {

// Pairs leave for the caller a block at a time, so that their contacts never need a copy as long as the list.

/// The pushes of one block's pairs.
struct ContactBlock {
  std::array<double, PairList::kBlockSize> depth, normalX, normalY;
};

/// For the first `size` pairs of a block that still holds row indices.
void findContacts(const PairList::Block& block, int size, const Set& first, const Set& second,
                  ContactBlock& contacts);

/// Turns a block's row indices into the caller's row numbers.
void numberRows(PairList::Block& block, int size, const Set& a, const Set& b);

}  // namespace gamemath
