#include "index/pairs/strip_table.hpp"

#include <limits>

namespace gamemath {
namespace {

/// Squares of distances within this range stay finite as floats.
constexpr float kFloatRange = 1e18F;
constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();

template <class Lanes>
struct Bounds {
  Lanes left, top, right, bottom;
};

template <class Lanes>
Bounds<Lanes> boundsFrom(bool round, Lanes x, Lanes y, Lanes width, Lanes height) {
  if (round) return {x - width, y - width, x + width, y + width};
  const Lanes farX = x + width;
  const Lanes farY = y + height;
  return {lesser(x, farX), lesser(y, farY), greater(x, farX), greater(y, farY)};
}

/// `doubt` is NaN or above 0 in the lanes that Set::isUsable has to look at.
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
RoundedRows roundFloats(const Set& set, int row) {
  const F32x4 x = set.x.quadAt(row);
  const F32x4 y = set.y.quadAt(row);
  const F32x4 width = set.width.quadAt(row);
  const F32x4 height = set.height.quadAt(row);
  const auto addsExactly = [](F32x4 a, F32x4 b) { return ((a + b) - a == b) & ((a + b) - b == a); };
  return {boundsFrom(set.round, x, y, width, height), doubtOf(set.round, x, y, width, height),
          addsExactly(x, width) & addsExactly(y, height)};
}

I64x2 fitsFloats(const Bounds<F64x2>& box) {
  const auto fits = [](F64x2 value) {
    return widen(__builtin_shufflevector(narrow(value), F32x4{}, 0, 1)) == value;
  };
  return fits(box.left) & fits(box.top) & fits(box.right) & fits(box.bottom);
}

RoundedRows roundDoubles(const Set& set, int row, Vec2 origin) {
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

F32x4 doubtOfBits(const Column& bits, int row) {
  if (bits.type == Column::Type::Int32) return F32x4{};
  return narrow(bits.pairAt(row) * 0, bits.pairAt(row + 2) * 0);
}

}  // namespace

int StripTable::measure(const Set& source, Vec2 origin) {
  const Set set = source;  // A copy cannot be changed by the stores below, so it stays in registers.
  rows_ = set.count;
  float* out = bounds_.renew(std::size_t{4} * roundUpToLanes(rows_));
  const bool floats = origin == Vec2{} && set.x.fitsFloats() && set.y.fitsFloats() &&
                      set.width.fitsFloats() && set.height.fitsFloats();
  const bool soundLayers = set.hasSoundLayers();
  std::uint8_t* exactRows = exact_.renew(roundUpToLanes(rows_));
  int skipped = 0;
  for (int row = 0; row < set.count; row += 4, out += 16) {
    auto [box, doubt, exact] = floats ? roundFloats(set, row) : roundDoubles(set, row, origin);
    if (!soundLayers) doubt += doubtOfBits(set.layer, row) + doubtOfBits(set.mask, row);
    if (laneBits(doubt != 0) != 0 || row + 4 > set.count) [[unlikely]] {
      const I32x4 usable = source.usableAt(row);
      skipped += std::min(4, set.count - row) - std::popcount(laneBits(usable));
      box.left = usable ? box.left : splat(kNaN);
    }
    transpose(box.left, box.top, box.right, box.bottom);
    store(out, box);
    const auto exactBytes = std::bit_cast<U8x16>(exact);
    store(exactRows + row, __builtin_shufflevector(exactBytes, exactBytes, 0, 4, 8, 12));
  }
  return skipped;
}

bool StripTable::assignBuckets(const StripGrid& source) {
  const StripGrid grid = source;
  const int padded = roundUpToLanes(rows_);
  std::int32_t* buckets = buckets_.renew(padded);
  std::int32_t* extraStrips = extraStrips_.renew(padded);
  std::int32_t* tall = tall_.renew(padded + 4);
  const float* bounds = bounds_.data();
  giants_.clear();
  // An entry's row and its number of strips share 31 bits while they are sorted.
  rowBits_ = std::bit_width(static_cast<unsigned>(padded));
  const int maxExtraStrips = std::min(rows_ / 8 + 16, (1 << (31 - rowBits_)) - 1);

  int tallCount = 0;
  I32x4 extraEntries{};
  for (int row = 0; row < padded; row += 4, bounds += 16) {
    auto [left, top, right, bottom] = load<Bounds<F32x4>>(bounds);
    transpose(left, top, right, bottom);
    const I32x4 cell = grid.cellOf(left);
    const I32x4 strip = grid.stripOf(top);
    I32x4 extra = grid.stripOf(bottom) - strip;
    I32x4 bucket = grid.bucketOf(strip, cell);
    // Under half the table wide, two rows cannot each reach the other by wrapping around it.
    const I32x4 fits = (greater(greater(-left, -top), greater(right, bottom)) < kFloatRange) &
                       (grid.cellOf(right) - cell < grid.buckets / 2) & (extra <= maxExtraStrips);
    if (laneBits(~fits) != 0) [[unlikely]] {
      for (int lane = 0; lane < 4; ++lane) {
        if (fits[lane] == 0 && !std::isnan(left[lane])) giants_.push(row + lane);
      }
      bucket = fits ? bucket : splat(grid.buckets);
      extra &= fits;
    }
    store(buckets + row, bucket);
    store(extraStrips + row, extra);
    extraEntries += extra;
    tallCount += storePacked(tall + tallCount, kLanes + row, laneBits(extra > 0));
  }
  tallCount_ = tallCount;
  std::int64_t extras = 0;
  for (int lane = 0; lane < 4; ++lane) extras += extraEntries[lane];
  size_ = static_cast<int>(rows_ + extras);
  return extras <= rows_ + 256;
}

void StripTable::sort(const StripGrid& grid, bool asDiscs) {
  // Rows with no entry are sorted into one more bucket, past the last.
  const int bucketCount = grid.buckets;
  std::int32_t* starts = starts_.assign(bucketCount + 4, 0);
  const std::ptrdiff_t stride = roundUpToLanes(size_) + kOverrun;
  float* shapes = shapes_.renew(4 * stride);
  std::int32_t* links = links_.renew(4 * stride);
  entries_ = {{shapes, shapes + stride, shapes + 2 * stride, shapes + 3 * stride},
              links,
              links + stride,
              links + 2 * stride,
              links + 3 * stride};

  const auto forEachEntry = [&](auto visit) {
    const std::int32_t* buckets = buckets_.data();
    const std::int32_t* extraStrips = extraStrips_.data();
    const std::int32_t* tall = tall_.data();
    const int nextStrip = 1 << rowBits_;
    const auto pitch = static_cast<int>(grid.pitch);
#pragma clang loop unroll_count(4) vectorize(disable)
    for (int row = 0, end = rows_; row < end; ++row) visit(buckets[row], row);
    for (int k = 0, end = tallCount_; k < end; ++k) {
      int word = tall[k];
      int bucket = buckets[word];
      for (int left = extraStrips[word]; left > 0; --left) {
        bucket = (bucket + pitch) & (bucketCount - 1);
        word += nextStrip;
        visit(bucket, word);
      }
    }
  };
  forEachEntry([=](int bucket, int) { ++starts[bucket]; });
  I32x4 total{};
  for (int bucket = 0; bucket <= bucketCount; bucket += 4) {
    auto sums = load<I32x4>(starts + bucket);
    sums += __builtin_shufflevector(I32x4{}, sums, 3, 4, 5, 6);
    sums += __builtin_shufflevector(I32x4{}, sums, 2, 3, 4, 5);
    store(starts + bucket, sums + total);
    total += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
  forEachEntry([=](int bucket, int word) { links[--starts[bucket]] = word; });
  size_ = starts[bucketCount];
  gather(grid, asDiscs);
}

void StripTable::gather(const StripGrid& source, bool asDiscs) {
  const StripGrid grid = source;
  const Entries out = entries_;
  const int rowBits = rowBits_;
  const int rowMask = (1 << rowBits) - 1;
  const auto originError =
      static_cast<float>(1e-15 * (1 + std::abs(grid.origin.x) + std::abs(grid.origin.y)));
  const float* bounds = bounds_.data();
  const auto boundsAt = [=](int k) {
    return load<F32x4>(bounds + std::ptrdiff_t{4} * (out.row[k] & rowMask));
  };
  std::fill_n(out.row + size_, kOverrun, 0);
  for (int k = 0, end = size_; k < end; k += 4) {
    F32x4 left = boundsAt(k);
    F32x4 top = boundsAt(k + 1);
    F32x4 right = boundsAt(k + 2);
    F32x4 bottom = boundsAt(k + 3);
    transpose(left, top, right, bottom);
    const auto words = load<I32x4>(out.row + k);
    const I32x4 extra = words >> rowBits;
    const I32x4 strip = grid.stripOf(top) + extra;
    const I32x4 cell = grid.cellOf(left);
    const I32x4 bucket = grid.bucketOf(strip, cell);
    store(out.row + k, words & rowMask);
    store(out.tag + k, strip + strip - (extra > 0));
    store(out.firstBucket + k, bucket);
    store(out.lastBucket + k, bucket + (grid.cellOf(right) - cell));
    Bounds<F32x4> shape{left, top, right, bottom};
    if (asDiscs) {
      const F32x4 x = (left + right) * 0.5F;
      const F32x4 y = (top + bottom) * 0.5F;
      const F32x4 radius = (right - left) * 0.5F;
      // Several times the rounding of the bounds, of these three and of the test that uses them.
      const F32x4 error = (magnitude(x) + magnitude(y) + radius) * 0x1p-20F + originError;
      shape = {x, y, radius + error, radius - error};
    }
    store(out.shape[0] + k, shape.left);
    store(out.shape[1] + k, shape.top);
    store(out.shape[2] + k, shape.right);
    store(out.shape[3] + k, shape.bottom);
  }
}

void StripTable::addLayers(const Set& set) {
  const std::ptrdiff_t stride = size_ + kOverrun;
  entries_.layer = layers_.renew(2 * stride);
  entries_.mask = entries_.layer + stride;
  for (int k = 0; k < size_; ++k) {
    const Layers layers = set.layersOf(entries_.row[k]);
    entries_.layer[k] = static_cast<std::int32_t>(layers.layer);
    entries_.mask[k] = static_cast<std::int32_t>(layers.mask);
  }
}

}  // namespace gamemath
