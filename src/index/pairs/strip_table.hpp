#pragma once

#include "index/pairs/strip_grid.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// The rows of one set, sorted into the buckets of a StripGrid by their left edges.
/// A row has an entry in every strip that it spans.
///
/// Bounds are rounded to the nearest float. Rounding keeps order, so bounds that differ as floats differ
/// the same way as doubles, and only equal ones leave doubt.
class StripTable {
 public:
  /// Entries that can be read past the last one.
  static constexpr int kOverrun = 8;

  /// One value for each entry.
  struct Entries {
    /// Left, top, right and bottom; or, as discs, x, y and radii sure to be too large and too small.
    std::array<float*, 4> shape{};
    std::int32_t* row = nullptr;
    /// Twice the strip, plus 1 if the row began in an earlier strip.
    std::int32_t* tag = nullptr;
    std::int32_t* firstBucket = nullptr;
    /// Past the table's end if the row wraps around it.
    std::int32_t* lastBucket = nullptr;
    std::int32_t* layer = nullptr;
    std::int32_t* mask = nullptr;
  };

  /// Rounds the rows' bounds, and returns how many rows were skipped.
  int measure(const Set& set, Vec2 origin);
  /// Finds each row's buckets. False if the strips are so low that the entries would not fit.
  bool assignBuckets(const StripGrid& grid);
  void sort(const StripGrid& grid, bool asDiscs);
  void addLayers(const Set& set);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Entries& entries() const { return entries_; }
  /// The first entry of each bucket, and then the end of the last.
  [[nodiscard]] const std::int32_t* starts() const { return starts_.data(); }
  /// Left, top, right and bottom; NaN for a skipped row.
  [[nodiscard]] F32x4 boundsOf(int row) const {
    const float* group = bounds_.data() + std::ptrdiff_t{4} * row;
    return load<F32x4>(group);
  }
  /// Whether a rectangle's bounds are the same as in doubles.
  [[nodiscard]] bool isExact(int row) const { return exact_[row] != 0; }
  /// Rows too large or too far out to have entries.
  [[nodiscard]] const Buffer<std::int32_t>& giants() const { return giants_; }
  [[nodiscard]] bool isGiant(int row) const { return std::ranges::binary_search(giants_, row); }

 private:
  void gather(const StripGrid& grid, bool asDiscs);

  int rows_ = 0;
  int rowBits_ = 0;
  int size_ = 0;
  int tallCount_ = 0;
  Buffer<float> bounds_;
  Buffer<std::uint8_t> exact_;
  Buffer<std::int32_t> buckets_;
  Buffer<std::int32_t> extraStrips_;
  Buffer<std::int32_t> tall_;
  Buffer<std::int32_t> giants_;
  Buffer<std::int32_t> starts_;
  Buffer<float> shapes_;
  Buffer<std::int32_t> links_;
  Buffer<std::int32_t> layers_;
  Entries entries_;
};

}  // namespace gamemath
