#pragma once

#include "pairs/strip_grid.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// The edges of four boxes, or two.
template <class Lanes>
struct Bounds {
  Lanes left, top, right, bottom;
};

/// The rows of one set, sorted into the buckets of a StripGrid by their left edges.
/// A row has an entry in every strip that it spans.
///
/// Bounds are rounded to the nearest float. Rounding keeps order, so bounds that differ as floats differ
/// the same way as doubles, and only equal ones leave doubt.
class StripTable {
 public:
  /// Entries that can be read past the last one.
  static constexpr int kOverrun = 32;
  /// Only rows within this of the origin have entries. Squares of their distances stay finite as floats.
  static constexpr float kRange = 1e18F;

  /// An entry's tag says which row and strip it is for. The strip's low bits are in its levels instead.
  ///
  ///     | strip, bits 10 to 17 | continued | row | exact |
  ///                8                 1        22     1
  struct Tag {
    /// The row is a rectangle whose bounds lost nothing to rounding.
    static constexpr int kExactShift = 0;
    static constexpr int kRowShift = 1;
    static constexpr int kRowBits = 22;
    /// The row began in an earlier strip.
    static constexpr int kContinuedShift = kRowShift + kRowBits;
    static constexpr int kStripShift = kContinuedShift + 1;

    template <class Tags>
    static Tags rowOf(Tags tags) {
      return tags >> kRowShift & ((1 << kRowBits) - 1);
    }
  };

  /// One value for each entry.
  struct Entries {
    std::int32_t* tag = nullptr;
    /// The low 16 bits of the first and the last level that the row covers in this strip.
    std::uint16_t* top = nullptr;
    std::uint16_t* bottom = nullptr;
    std::int32_t* firstBucket = nullptr;
    /// One past the last; past the table's end too if the row wraps around it.
    std::int32_t* endBucket = nullptr;
  };

  // The steps of filling it, in order.

  /// Rounds the bounds of the rows that can meet `others`, and returns how many rows were skipped.
  int measure(const Set& set, Layers others, Vec2 origin);
  /// Finds each row's buckets. False if the strips are so low that the entries would not fit.
  bool assignBuckets(const StripGrid& grid);
  void sort(const StripGrid& grid);
  void describeEntries(const StripGrid& grid);

  // Between the last two steps: how many entries the fullest bucket has, and one of its rows.
  [[nodiscard]] int largestBucket() const { return largestBucket_; }
  [[nodiscard]] int rowInLargestBucket() const;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Entries& entries() const { return entries_; }
  /// The first entry of each bucket, and then the end of the last.
  [[nodiscard]] const std::int32_t* starts() const { return starts_.data(); }
  /// For each row: left, top, right and bottom. The left is NaN for a row that is left out.
  [[nodiscard]] const F32x4* bounds() const { return bounds_.data(); }
  /// A tag with no strip.
  [[nodiscard]] int tagOf(int row) const { return row << Tag::kRowShift | exact_[row]; }
  /// Rows too large or too far out to have entries.
  [[nodiscard]] const Buffer<std::int32_t>& oversized() const { return oversized_; }
  [[nodiscard]] bool isOversized(int row) const { return std::ranges::binary_search(oversized_, row); }

 private:
  int rows_ = 0;
  /// While entries are sorted, a tag holds above this many bits how many strips down its row the entry is.
  int sortingShift_ = 0;
  int size_ = 0;
  int tallCount_ = 0;
  int largestBucket_ = 0;
  // For each row.
  Buffer<F32x4> bounds_;
  Buffer<std::uint8_t> exact_;
  Buffer<std::int32_t> buckets_;
  Buffer<std::int32_t> extraStrips_;
  /// The rows that span several strips.
  Buffer<std::int32_t> tall_;
  Buffer<std::int32_t> oversized_;
  Buffer<std::int32_t> starts_;
  Buffer<std::int32_t> entryStorage_;
  Buffer<std::uint16_t> levelStorage_;
  Entries entries_;
};

}  // namespace gamemath
