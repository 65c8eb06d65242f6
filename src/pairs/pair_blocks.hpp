#pragma once

#include "pairs/pair_finder.hpp"

namespace gamemath {

// Pairs leave for the caller a block at a time, so that their contacts never need a copy as long as the list.

/// The pushes of one block's pairs.
struct ContactBlock {
  std::array<double, PairList::kBlockSize> depth, normalX, normalY;
};

/// For the first `size` pairs of a block that still holds row indices, from the last search of `finder`.
void findContacts(const PairList::Block& block, int size, const Set& first, const Set& second,
                  const PairFinder& finder, ContactBlock& contacts);

/// Turns a block's row indices into the caller's row numbers.
void numberRows(PairList::Block& block, int size, const Set& a, const Set& b);

}  // namespace gamemath
