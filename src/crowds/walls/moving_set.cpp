#include "crowds/walls/moving_set.hpp"

#include <array>

#include "math/scalar.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// How far past its own position a row may reach, in its own sizes, once pushed out of an overlap.
constexpr double kSizesOfReach = 3;

struct Range {
  double least = kInfinity;
  double most = -kInfinity;
};

/// Leaves out NaN, and goes no farther than kFarthest.
template <class Lanes, class Real>
Range rangeOf(const Real* values, int count) {
  constexpr int kWidth = sizeof(Lanes) / sizeof(Real);
  Lanes least = splat(std::numeric_limits<Real>::infinity());
  Lanes most = -least;
  int row = 0;
  for (; row + kWidth <= count; row += kWidth) {
    least = lesser(least, load<Lanes>(values + row));
    most = greater(most, load<Lanes>(values + row));
  }
  for (; row < count; ++row) {
    least = lesser(least, splat(values[row]));
    most = greater(most, splat(values[row]));
  }
  Range range;
  for (int lane = 0; lane < kWidth; ++lane)
    range = {lesser<double>(range.least, least[lane]), greater<double>(range.most, most[lane])};
  const auto limited = [](double value) { return clamp(value, -MovingSet::kFarthest, MovingSet::kFarthest); };
  return {limited(range.least), limited(range.most)};
}

Range rangeOf(const Column& column, int count) {
  if (holdsFloats(column)) return rangeOf<F32x4>(column.floats(), count);
  const bool uniform = column.type == Column::Type::Uniform;
  return rangeOf<F64x2>(uniform ? &column.uniform : column.doubles(), uniform ? 1 : count);
}

}  // namespace

Aabb MovingSet::area() const {
  const auto largestIn = [&](const Column& column) {
    const Range range = rangeOf(column, set.count);
    return greater(greater(-range.least, range.most), 0.0);
  };
  // A wall can turn all of a move onto either axis.
  const double move = lesser((largestIn(vx) + largestIn(vy)) * dt, kFarthest);
  const double size = (set.round ? 2 : 1) * greater(largestIn(set.width), largestIn(set.height));
  const Range x = rangeOf(set.x, set.count);
  const Range y = rangeOf(set.y, set.count);
  return Aabb::between({x.least, y.least}, {x.most, y.most}).grown(move + kSizesOfReach * size);
}

double MovingSet::usualSize() const {
  constexpr int kSample = 9;
  std::array<double, kSample> sizes{};
  int sampled = 0;
  for (int k = 0; k < kSample; ++k) {
    const int row = k * set.count / kSample;
    const double size = (set.round ? 2 : 1) * largestPart({set.width[row], set.height[row]}) +
                        largestPart({vx[row], vy[row]}) * dt;
    if (size <= kFarthest) sizes[sampled++] = size;
  }
  heapSort(std::span(sizes).first(sampled), std::less{});
  return sizes[sampled / 2];
}

Layers MovingSet::allLayers() const {
  const auto bitsIn = [&](const Column& column) {
    std::uint32_t bits = 0;
    if (column.type == Column::Type::Int32) {
      for (const std::int32_t value : std::span(column.integers(), set.count)) bits |= value;
    } else {
      for (int row = 0; row < (column.type == Column::Type::Uniform ? 1 : set.count); ++row)
        bits |= column.bitsAt(row);
    }
    return bits;
  };
  return {bitsIn(set.layer), bitsIn(set.mask)};
}

}  // namespace gamemath
