#pragma once

#include <cstdint>
#include <span>

#include "support/buffer.hpp"

namespace gamemath {

/// Checks the caller's list of live rows, and turns it into a Set's listing. A game asks many questions about
/// the same rows in a frame, so the last list is kept, and only compared.
class RowList {
 public:
  /// One past the highest row, if all are below `limit` and none is there twice. Otherwise -1, and also for a
  /// list that is out of order and so sparse that the check would take too much memory.
  int inspect(std::span<const std::int32_t> rows, int limit);

  /// For each row up to the highest of the last list, its index in that list, or -1.
  const std::int32_t* listing();

 private:
  void fillListing(int end);

  /// The last list, and four more of its last row.
  Buffer<std::int32_t> rows_;
  /// Of `rows_`; -1 if they did not pass.
  int end_ = -1;
  bool listed_ = false;
  Buffer<std::int32_t> listing_;
};

/// Packs the listed rows of a column. Only the size of `Item` matters.
template <class Item>
void gatherRows(std::span<const std::int32_t> rows, const Item* whole, Item* packed) {
#pragma clang loop unroll_count(4) vectorize(disable)
  for (const int row : rows) *packed++ = whole[row];
}

/// The reverse.
template <class Item>
void scatterRows(std::span<const std::int32_t> rows, Item* whole, const Item* packed) {
#pragma clang loop unroll_count(4) vectorize(disable)
  for (const int row : rows) whole[row] = *packed++;
}

}  // namespace gamemath
