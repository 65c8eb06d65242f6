#include "columns/row_list.hpp"

#include "support/assert.hpp"
#include "support/simd.hpp"

namespace gamemath {
namespace {

/// How many times longer than its list a listing may be.
constexpr int kSparsestListing = 16;

bool areEqual(const std::int32_t* a, const std::int32_t* b, int count) {
  constexpr int kStep = 32;
  int k = 0;
  for (; k + kStep <= count; k += kStep) {
    I32x4 differences{};
#pragma unroll
    for (int lane = 0; lane < kStep; lane += 4)
      differences |= load<I32x4>(a + k + lane) ^ load<I32x4>(b + k + lane);
    if (laneBits(differences != 0) != 0) return false;
  }
  return std::equal(a + k, a + count, b + k);
}

}  // namespace

int RowList::inspect(std::span<const std::int32_t> rows, int limit) {
  const int count = static_cast<int>(rows.size());
  assert(count > 0);
  if (end_ >= 0 && count == rows_.size() - 4 && areEqual(rows.data(), rows_.data(), count))
    return end_ <= limit ? end_ : -1;

  end_ = -1;
  listed_ = false;
  std::int32_t* copy = rows_.renew(count + 4);
  std::ranges::copy(rows, copy);
  store(copy + count, splat(rows.back()));
  // As unsigned numbers, the negative ones are the highest.
  U32x4 highest{};
  I32x4 negatedRises{};
  for (int k = 0; k < count; k += 4) {
    highest = greater(highest, load<U32x4>(copy + k));
    negatedRises += load<I32x4>(copy + k) < load<I32x4>(copy + k + 1);
  }
  if (__builtin_reduce_max(highest) >= static_cast<unsigned>(limit)) return -1;
  const int end = static_cast<int>(__builtin_reduce_max(highest)) + 1;
  if (-__builtin_reduce_add(negatedRises) < count - 1) {
    if (end / kSparsestListing > count) return -1;
    fillListing(end);
    // A row that is there twice fills only one entry.
    I32x4 negatedGaps{};
    for (int row = 0; row < listing_.size(); row += 4) negatedGaps += load<I32x4>(&listing_[row]) >> 31;
    if (listing_.size() + __builtin_reduce_add(negatedGaps) != count) return -1;
  }
  return end_ = end;
}

const std::int32_t* RowList::listing() {
  assert(end_ >= 0);
  if (!listed_) fillListing(end_);
  return listing_.data();
}

void RowList::fillListing(int end) {
  std::int32_t* listing = listing_.assign(roundUpToLanes(end), -1);
  const std::int32_t* rows = rows_.data();
#pragma clang loop unroll_count(4) vectorize(disable)
  for (int k = 0, count = rows_.size() - 4; k < count; ++k) listing[rows[k]] = k;
  listed_ = true;
}

}  // namespace gamemath
