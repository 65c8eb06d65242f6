#pragma once

#include <array>
#include <span>

#include "columns/row_quad.hpp"

namespace gamemath {

/// Finds the rows near one area by looking at every row, which takes about a processor cycle each. That is
/// a tenth of what the cheapest index takes to build, so it is the way to answer one question or a few.
/// It never drops a row that touches the area, and lets through a few that do not. It honours a listing.
class RowScan {
 public:
  /// The most rows for one call of `near`.
  static constexpr int kBlock = 512;

  struct Disc {
    Vec2 centre;
    double radius = 0;
  };

  /// A rectangle that is turned about its centre.
  struct Box {
    Vec2 centre;
    Vec2 turn;
    Vec2 half;
  };

  /// Lets through only rows whose layer shares a bit with `mask`, whatever their own mask is.
  void start(const Set& set, std::uint32_t mask);
  /// Lets through only rows that can meet `layers`.
  void start(const Set& set, Layers layers);

  /// The usable rows from `first`, a multiple of 16, up to `end` that may touch the area, in order.
  /// They last until the next call. Three more valid rows can be read after the last.
  std::span<const std::int32_t> near(const Disc& area, int first, int end);
  std::span<const std::int32_t> near(const Box& area, int first, int end);

  /// How many of the rows seen since the start held NaN or Infinity.
  [[nodiscard]] int skipped() const { return skipped_; }

  /// Calls `visit(first, end)` for blocks that cover the set once, for a search whose area shrinks as it
  /// finds answers. The first blocks are small, since the area is still large. The rest come in scattered
  /// order, so that rows sorted by position do not each beat the one before.
  template <class Visit>
  void forEachBlock(Visit visit) const {
    const int count = set_.count;
    for (int first = 0, end = 16; first < std::min(count, kBlock); first = end, end *= 2)
      visit(first, std::min(end, count));
    const auto blocks = static_cast<unsigned>(count + kBlock - 1) / kBlock;
    for (unsigned stride = std::bit_ceil(blocks); stride > 1; stride /= 2) {
      for (unsigned block = stride / 2; block < blocks; block += stride)
        visit(block * kBlock, std::min<int>((block + 1) * kBlock, count));
    }
  }

 private:
  template <class Filter>
  std::span<const std::int32_t> run(const Filter& filter, int first, int end);
  [[nodiscard]] I32x4 passesLayers(int row) const;

  Set set_;
  Layers layers_;
  bool mutual_ = false;
  bool finiteLayers_ = false;
  int skipped_ = 0;
  /// For each group of 16 rows with one near: its offset in the block times 2^16, and a bit for each.
  std::array<std::uint32_t, kBlock / 16 + 1> groups_{};
  std::array<std::int32_t, kBlock + 4> rows_{};
};

}  // namespace gamemath
