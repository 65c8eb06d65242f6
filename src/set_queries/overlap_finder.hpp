#pragma once

#include "columns/bounding_rows.hpp"
#include "index/row_scan.hpp"
#include "set_queries/row_gaps.hpp"
#include "shapes/shape.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Finds the rows that overlap one shape, exactly as `intersects` decides it.
class OverlapFinder {
 public:
  /// The numbers of the rows whose layer shares a bit with `mask`, in the set's order. With a listing, that
  /// is the order of its entries. They last until the next call.
  const Buffer<std::int32_t>& find(const Set& set, const Shape& shape, std::uint32_t mask);

  /// How many rows of the last call held NaN or Infinity.
  [[nodiscard]] int skipped() const { return scan_.skipped(); }

 private:
  template <class Area, class GapOf>
  void collect(const Set& set, const Shape& shape, const Area& area, GapOf gapOf);
  void traceCore(const Shape& shape);
  void sortByListing(const Set& set);

  BoundingRows circles_;
  /// The rows themselves if they are upright, and else the circles round them.
  Set bounds_;
  RowScan scan_;
  /// The corners of the shape without its radius, from its origin: one, two, or a ring.
  Buffer<Vec2> core_;
  Buffer<row_gaps::Edge> edges_;
  Buffer<std::int32_t> found_;
  Buffer<std::uint64_t> keys_;
  Buffer<std::uint64_t> scratch_;
};

}  // namespace gamemath
