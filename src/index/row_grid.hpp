#pragma once

#include <array>

#include "columns/set.hpp"
#include "index/probe.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Rows in a grid by their centres, each as a disc in floats that holds it. It builds and searches several
/// times faster than a tree where rows are evenly spread and alike in size. Elsewhere, a search gives up
/// after a fixed amount of work, and its caller turns to the tree.
class RowGrid {
 public:
  /// Returns how many rows it left out for holding NaN or Infinity.
  int build(Set set);

  /// A length within which a point usually has a row.
  [[nodiscard]] double spacing() const { return 0.75 / scale_; }

  // Each gathers the rows that may answer, or returns false. Costs are as a Probe's.
  bool gatherNear(Vec2 point, double maxDistance);
  bool gatherAlong(const AxisAligned& mover, Vec2 delta);

  /// The cheapest gathered row that the probe still admits, or -1.
  int next(const Probe& probe);

 private:
  static constexpr int kMostWork = 160;

  template <class CostsOf>
  bool gather(Vec2 from, Vec2 to, double reach, CostsOf costsOf);

  /// In cells, from the grid's corner.
  [[nodiscard]] F64x2 inCells(Vec2 point) const { return (std::bit_cast<F64x2>(point) - corner_) * scale_; }

  F64x2 corner_{};
  double scale_ = 0;
  bool usable_ = false;
  int columns_ = 0;
  int lines_ = 0;
  // In cells. The margin covers the rounding of floats, and a query's tolerance.
  double largestRadius_ = 0;
  double margin_ = 0;

  struct Disc {
    F64x2 centre;
    double radius;
    int row;
    int cell;
  };
  Buffer<Disc> discs_;
  Buffer<int> cellStarts_;
  Buffer<float> x_;
  Buffer<float> y_;
  Buffer<float> radius_;
  Buffer<int> rows_;

  int gathered_ = 0;
  std::array<std::int32_t, kMostWork + 8> gatheredRows_{};
  /// The bits of floats from 0 up, which order as the floats do.
  std::array<std::int32_t, kMostWork + 8> gatheredCosts_{};
  double costUnit_ = 1;
};

}  // namespace gamemath
