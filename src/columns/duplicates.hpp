#pragma once

#include "columns/set.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Thins out rows that are equal in every column, as a pool's spare rows are. Ties go to the lowest number,
/// so only the lowest of equal rows can be anyone's first hit or nearest, and the second lowest that one's.
class DuplicateFilter {
 public:
  /// Gives the set a listing that keeps those two, and maybe a few more. It lasts until the next call.
  /// Returns how many usable rows it left out.
  int thinOut(Set& set);

 private:
  /// Two equal rows, the lower number first; -1 for none.
  struct Kept {
    int lowest = -1;
    int second = -1;
  };

  Buffer<Kept> table_;
  Buffer<std::int32_t> listing_;
};

}  // namespace gamemath
