#include "pairs/strip_table.hpp"

#include <limits>

#include "index/counting_sort.hpp"
#include "support/held.hpp"

namespace gamemath {
namespace {

constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();

/// Besides two entries for each row, a table may have this many.
constexpr int kSpareEntries = 256;
/// How many of a strip's low bits the 16 bits of a level keep.
constexpr int kStripBitsInLevel = 16 - StripGrid::kLevelBits;
/// Entries know their strip only by its low bits. Two rows that overlap, and are no taller than this, cannot
/// have entries in different strips with the same low bits.
constexpr int kMostExtraStrips = (1 << (kStripBitsInLevel + 32 - StripTable::Tag::kStripShift - 1)) - 1;

using U16x4 = std::uint16_t __attribute__((vector_size(8)));
using U16x8 = std::uint16_t __attribute__((vector_size(16)));

U16x4 lowHalves(I32x4 lanes) {
  const auto halves = std::bit_cast<U16x8>(lanes);
  return __builtin_shufflevector(halves, halves, 0, 2, 4, 6);
}

template <class Lanes>
Bounds<Lanes> boundsFrom(bool round, Lanes x, Lanes y, Lanes width, Lanes height) {
  if (round) return {x - width, y - width, x + width, y + width};
  const Lanes farX = x + width;
  const Lanes farY = y + height;
  return {lesser(x, farX), lesser(y, farY), greater(x, farX), greater(y, farY)};
}

/// `doubt` is NaN or above 0 in the lanes that Set::usableAt has to look at.
struct RoundedRows {
  Bounds<F32x4> bounds;
  F32x4 doubt;
  /// True where a rectangle's bounds lost nothing to rounding.
  I32x4 exact;
};

template <class Lanes>
Lanes doubtOf(bool round, Lanes x, Lanes y, Lanes width, Lanes height) {
  const Lanes poison = (x + y + width + height) * 0;
  return round ? (width < 0 ? poison + 1 : poison) : poison;
}

// A sum of two floats rounds to the same float whether or not it passes through a double.
[[gnu::always_inline]] inline RoundedRows roundFloats(const Set& set, int row) {
  const F32x4 x = set.x.quadAt(row);
  const F32x4 y = set.y.quadAt(row);
  const F32x4 width = set.width.quadAt(row);
  const F32x4 height = set.height.quadAt(row);
  const auto addsExactly = [](F32x4 a, F32x4 b) { return ((a + b) - a == b) & ((a + b) - b == a); };
  return {boundsFrom(set.round, x, y, width, height), doubtOf(set.round, x, y, width, height),
          set.round ? I32x4{} : addsExactly(x, width) & addsExactly(y, height)};
}

I64x2 fitsFloats(const Bounds<F64x2>& box) {
  // A float lacks the last bits of a double's mantissa, and far from 1 it lacks more.
  constexpr int kLackingBits = std::numeric_limits<double>::digits - std::numeric_limits<float>::digits;
  const auto fits = [](F64x2 value) {
    const F64x2 size = magnitude(value);
    return (std::bit_cast<U64x2>(value) << (64 - kLackingBits) == 0) & (size < double{StripTable::kRange}) &
           ((size > 1.0 / StripTable::kRange) | (size == 0));
  };
  return fits(box.left) & fits(box.top) & fits(box.right) & fits(box.bottom);
}

[[gnu::always_inline]] inline RoundedRows roundDoubles(const Set& set, int row, Vec2 origin) {
  const auto half = [&](int at) {
    const F64x2 x = set.x.pairAt(at);
    const F64x2 y = set.y.pairAt(at);
    const F64x2 width = set.width.pairAt(at);
    const F64x2 height = set.height.pairAt(at);
    return std::pair{boundsFrom(set.round, x, y, width, height), doubtOf(set.round, x, y, width, height)};
  };
  const auto [low, lowDoubt] = half(row);
  const auto [high, highDoubt] = half(row + 2);
  return {{narrow(low.left - origin.x, high.left - origin.x), narrow(low.top - origin.y, high.top - origin.y),
           narrow(low.right - origin.x, high.right - origin.x),
           narrow(low.bottom - origin.y, high.bottom - origin.y)},
          narrow(lowDoubt, highDoubt),
          !set.round && origin == Vec2{} ? narrow(fitsFloats(low), fitsFloats(high)) : I32x4{}};
}

}  // namespace

int StripTable::measure(const Set& source, Layers others, Vec2 origin) {
  const Set set = source;  // A copy cannot be changed by the stores below, so it stays in registers.
  rows_ = set.count;
  assert(rows_ <= 1 << Tag::kRowBits);
  F32x4* bounds = bounds_.renew(roundUpToLanes(rows_));
  std::uint8_t* exactRows = exact_.renew(roundUpToLanes(rows_));
  const auto keep = [&](int row, RoundedRows rows) __attribute__((always_inline)) {
    transpose(rows.bounds.left, rows.bounds.top, rows.bounds.right, rows.bounds.bottom);
    store(bounds + row, rows.bounds);
    const auto exactBytes = std::bit_cast<U8x16>(std::bit_cast<U32x4>(rows.exact) >> 31);
    store(exactRows + row, __builtin_shufflevector(exactBytes, exactBytes, 0, 4, 8, 12));
  };
  const bool floats = origin == Vec2{} && set.x.fitsFloats() && set.y.fitsFloats() &&
                      set.width.fitsFloats() && set.height.fitsFloats();
  const bool finiteLayers = source.hasFiniteLayers();
  const bool allTakePart =
      set.listing == nullptr && set.hasUniformLayers() && canMeet(set.layersOf(0), others);

  int row = 0;
  // The usual case gets a loop with no call in it, since V8 keeps nothing in registers across one.
  for (const bool plain = floats && finiteLayers && allTakePart; plain && row + 4 <= set.count; row += 4) {
    const RoundedRows rows = roundFloats(set, row);
    if (laneBits(rows.doubt != 0) != 0) break;
    keep(row, rows);
  }
  int skipped = 0;
  for (; row < set.count; row += 4) {
    RoundedRows rows = floats ? roundFloats(set, row) : roundDoubles(set, row, origin);
    I32x4 taken =
        laneBits(rows.doubt != 0) == 0 && finiteLayers ? set.presentAt(row) : source.usableAt(row, skipped);
    if (!allTakePart) taken &= set.meetsAt(row, others);
    rows.bounds.left = taken ? rows.bounds.left : splat(kNaN);
    keep(row, rows);
  }
  return skipped;
}

bool StripTable::assignBuckets(const StripGrid& source) {
  const StripGrid grid = source;
  const int padded = roundUpToLanes(rows_);
  std::int32_t* buckets = buckets_.renew(padded);
  std::int32_t* extraStrips = extraStrips_.renew(padded);
  std::int32_t* tall = tall_.renew(padded + 4);
  const F32x4* bounds = bounds_.data();
  sortingShift_ = std::bit_width(static_cast<unsigned>(padded)) + Tag::kRowShift;
  const I32x4 mostExtraStrips =
      splat(std::min({rows_ / 8 + 16, static_cast<int>(~0U >> sortingShift_), kMostExtraStrips}));
  const F32x4 range = held(splat(kRange));

  const U32x4 tooMany = U32x4{} + (rows_ + kSpareEntries + 1);

  int tallCount = 0;
  U32x4 extraEntries{};
  I32x4 anyOversized{};
  for (int row = 0; row < padded; row += 4) {
    auto [left, top, right, bottom] = load<Bounds<F32x4>>(bounds + row);
    transpose(left, top, right, bottom);
    const I32x4 cell = grid.cellOf(left);
    const I32x4 strip = grid.stripOf(top);
    const I32x4 extra = grid.stripOf(bottom) - strip;
    // Under half the table wide, two rows cannot each reach the other by wrapping around it.
    const I32x4 fits = (greater(-lesser(left, top), greater(right, bottom)) < range) &
                       (grid.cellOf(right) - cell < grid.buckets / 2) & (extra <= mostExtraStrips);
    anyOversized |= ~fits & (left == left);  // NOLINT(misc-redundant-expression): false for NaN
    store(buckets + row, fits ? grid.bucketOf(strip, cell) : splat(grid.buckets));
    store(extraStrips + row, extra & fits);
    // Held at a sum that is already too large, it cannot overflow.
    extraEntries = lesser(extraEntries + std::bit_cast<U32x4>(extra & fits), tooMany);
    tallCount += storePacked(tall + tallCount, kLanes + row, laneBits((extra & fits) > 0));
  }
  tallCount_ = tallCount;
  oversized_.clear();
  for (int row = 0; laneBits(anyOversized) != 0 && row < rows_; ++row) {
    if (buckets[row] == grid.buckets && !std::isnan(bounds[row][0])) oversized_.push(row);
  }
  const auto extras = static_cast<int>(__builtin_reduce_add(extraEntries));
  size_ = rows_ + extras;
  return extras <= rows_ + kSpareEntries;
}

// A counting sort. Rows with no entry go into one more bucket, past the last.
void StripTable::sort(const StripGrid& grid) {
  const int bucketCount = grid.buckets;
  std::int32_t* starts = starts_.assign(bucketCount + 1, 0);
  const std::ptrdiff_t stride = roundUpToLanes(size_) + kOverrun;
  std::int32_t* tags = entryStorage_.renew(3 * stride);
  std::uint16_t* levels = levelStorage_.renew(2 * stride);
  entries_ = {tags, levels, levels + stride, tags + stride, tags + 2 * stride};

  const auto forEachEntry = [&](auto visit) {
    const std::int32_t* buckets = buckets_.data();
    const std::int32_t* extraStrips = extraStrips_.data();
    const std::int32_t* tall = tall_.data();
    const std::uint8_t* exact = exact_.data();
    const std::uint32_t nextStrip = 1U << sortingShift_;
    const auto pitch = static_cast<int>(grid.pitch);
#pragma clang loop unroll_count(4) vectorize(disable)
    for (int row = 0, end = rows_; row < end; ++row)
      visit(buckets[row], (row << Tag::kRowShift) + exact[row]);
    for (int k = 0, end = tallCount_; k < end; ++k) {
      const int row = tall[k];
      std::uint32_t tag = (row << Tag::kRowShift) + exact[row];
      int bucket = buckets[row];
      int left = extraStrips[row];
      do {
        bucket = (bucket + pitch) & (bucketCount - 1);
        tag += nextStrip;
        visit(bucket, tag);
      } while (--left > 0);
    }
  };
  forEachEntry([=](int bucket, std::uint32_t) { ++starts[bucket]; });
  largestBucket_ = sumUpCounts(starts, bucketCount);
  starts[bucketCount] += starts[bucketCount - 1];
  assert(starts[bucketCount] == size_);
  forEachEntry(
      [=](int bucket, std::uint32_t tag) { tags[--starts[bucket]] = static_cast<std::int32_t>(tag); });
  size_ = starts[bucketCount];
}

int StripTable::rowInLargestBucket() const {
  assert(largestBucket_ > 0);
  const std::int32_t* start =
      std::ranges::adjacent_find(starts_, [&](int begin, int end) { return end - begin == largestBucket_; });
  return (entries_.tag[*start + largestBucket_ / 2] & ((1 << sortingShift_) - 1)) >> Tag::kRowShift;
}

void StripTable::describeEntries(const StripGrid& source) {
  const StripGrid grid = source;
  const Entries out = entries_;
  const int shift = sortingShift_;
  const int rowAndExact = (1 << shift) - 1;
  const F32x4* bounds = bounds_.data();
  const auto boundsAt = [=](int k) { return bounds[(out.tag[k] & rowAndExact) >> Tag::kRowShift]; };
  const I32x4 lastLevel = held(splat((1 << StripGrid::kLevelBits) - 1));
  std::fill_n(out.tag + size_, kOverrun, 0);
  for (int k = 0, end = size_; k < end; k += 4) {
    F32x4 left = boundsAt(k);
    F32x4 top = boundsAt(k + 1);
    F32x4 right = boundsAt(k + 2);
    F32x4 bottom = boundsAt(k + 3);
    transpose(left, top, right, bottom);
    const auto tags = load<U32x4>(out.tag + k);
    const auto extra = std::bit_cast<I32x4>(tags >> shift);
    const I32x4 topLevel = grid.levelOf(top);
    const I32x4 strip = (topLevel >> StripGrid::kLevelBits) + extra;
    const auto stripTop = std::bit_cast<I32x4>(std::bit_cast<U32x4>(strip) << StripGrid::kLevelBits);
    store(out.top + k, lowHalves(greater(topLevel, stripTop)));
    store(out.bottom + k, lowHalves(lesser(grid.levelOf(bottom), stripTop | lastLevel)));
    store(out.tag + k, (tags & rowAndExact) | std::bit_cast<U32x4>(extra > 0) >> 31 << Tag::kContinuedShift |
                           std::bit_cast<U32x4>(strip) >> kStripBitsInLevel << Tag::kStripShift);
    const I32x4 cell = grid.cellOf(left);
    const I32x4 bucket = grid.bucketOf(strip, cell);
    store(out.firstBucket + k, bucket);
    store(out.endBucket + k, bucket + (grid.cellOf(right) - cell) + 1);
  }
  // Past the end, the levels are read but never matter, and an empty run is looked up.
  std::fill_n(out.endBucket + size_, kOverrun, 0);
}

}  // namespace gamemath
