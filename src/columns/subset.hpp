#pragma once

#include "columns/set.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// The set with only the rows that `choose(row)` picks from each four. It lasts as long as `listing`.
template <class Choose>
Set subsetOf(const Set& set, Buffer<std::int32_t>& listing, Choose choose) {
  listing.renew(roundUpToLanes(set.count));
  for (int row = 0; row < set.count; row += 4) store(&listing[row], ~(set.presentAt(row) & choose(row)));
  Set subset = set;
  subset.listing = listing.data();
  return subset;
}

}  // namespace gamemath
