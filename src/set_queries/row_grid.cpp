#include "set_queries/row_grid.hpp"

#include "index/counting_sort.hpp"
#include "support/held.hpp"

namespace gamemath {
namespace {

constexpr int kSamples = 32;
/// A cell holds one row on average, and is this many times as high as it is wide.
constexpr double kCellAspect = 2;
/// Stands for a row that floats cannot hold. Every search meets it, and its square is still a float.
constexpr float kBoundlessRadius = 8 * kGreatestFloatLength;

/// Where most rows are, judged by the positions of a few.
class Sample {
 public:
  /// A pool parks its spare rows on one spot, which says nothing about the others. So a spot counts once.
  void add(Vec2 point) {
    if (std::find(points_.begin(), points_.begin() + size_, point) == points_.begin() + size_)
      points_[size_++] = point;
  }

  [[nodiscard]] int size() const { return size_; }

  /// The bounds of the sample, drawn in to a fence round its middle three quarters to shut out strays.
  [[nodiscard]] Aabb bounds() const {
    if (size_ == 0) return {{}, {}};
    // The least few along each axis, and the greatest few, outermost first.
    std::array<Aabb, kSamples / 8> shells;
    for (int k = 0; k < size_; ++k) {
      Aabb rest{points_[k], points_[k]};
      for (Aabb& shell : shells) {
        const Aabb inner{greater(shell.min, rest.min), lesser(shell.max, rest.max)};
        shell.include(rest);
        rest = inner;
      }
    }
    const Aabb middle = shells[(size_ - 1) / 8];
    const Vec2 fence = middle.size() / 2;
    // A sample falls short of the true ends by about one of its own gaps.
    const Vec2 shortfall = middle.size() * (2.0 / kSamples);
    return {greater(shells[0].min - shortfall, middle.min - fence),
            lesser(shells[0].max + shortfall, middle.max + fence)};
  }

 private:
  std::array<Vec2, kSamples> points_;
  int size_ = 0;
};

}  // namespace

void RowGrid::fitTo(const Set& set, Layers askers) {
  Sample sample;
  int tried = 0;
  // Where few rows take part, it takes more tries to find some.
  for (; tried < std::min(set.count, 8 * kSamples) && sample.size() < kSamples; ++tried) {
    const int row = set.count <= kSamples ? tried : sampledRow(tried, set.count);
    const Vec2 corner = set.positionOf(row);
    const Vec2 centre = set.round ? corner : corner + Vec2{set.width[row], set.height[row]} / 2;
    if (largestPart(centre) < kGreatestFloatLength && 0 * (centre.x + centre.y) == 0 &&
        (set.listing == nullptr || set.listing[row] >= 0) && canMeet(askers, set.layersOf(row)))
      sample.add(centre);
  }
  const Aabb bounds = sample.bounds();
  const Vec2 size = bounds.size();
  const double rows = greater(1.0, double(set.count) * sample.size() / std::max(tried, 1));
  spacing_ = greater(greater(std::sqrt(size.x * size.y / rows), largestPart(size) / rows),
                     double{kLeastFloatLength});
  const Vec2 scale = Vec2{kCellAspect, 1} / (spacing_ * std::sqrt(kCellAspect));
  columns_ = truncate(size.x * scale.x) + 1;
  lines_ = truncate(size.y * scale.y) + 1;

  origin_ = floatOriginNear(bounds.centre());
  padding_ = RoundingError{largestPart(origin_)}.margin() + kLeastFloatLength;
  const auto twice = [](Vec2 v) { return narrow(F64x2{v.x, v.y}, F64x2{v.x, v.y}); };
  const Vec2 last{columns_ - 1.0, lines_ - 1.0};
  const Vec2 offCentre = origin_ - bounds.centre();
  scale_ = twice(scale);
  shift_ = twice(last / 2 + Vec2{offCentre.x * scale.x, offCentre.y * scale.y});
  last_ = twice(last);
}

/// Finds each row's disc and cell.
int RowGrid::measure(const Set& source, Layers askers) {
  // Copies cannot be changed by the stores below, so they stay in registers.
  const Set set = source;
  const Vec2 origin = origin_;
  const F32x4 scale = scale_;
  const F32x4 shift = shift_;
  const F32x4 last = last_;
  const F32x4 noFraction = noFraction_;
  const F32x4 widening = held(splat(1 + kFloatError));
  const F32x4 range = held(splat(kGreatestFloatLength));
  const I32x4 columns = splat(columns_);
  const I32x4 leftOut = splat(columns_ * lines_ + 1);
  const bool finiteLayers = source.hasFiniteLayers();
  const bool allMeet = set.hasUniformLayers() && canMeet(askers, set.layersOf(0));
  const int padded = roundUpToLanes(set.count);
  float* discs = unsorted_.renew(std::size_t{3} * padded);
  std::int32_t* cells = cells_.renew(padded);

  int skipped = 0;
  F32x4 largest{};
  for (int row = 0; row < set.count; row += 4) {
    auto [x, y, radius, halfHeight] = RowQuad::at(set, row, origin);
    if (!set.round) radius = squareRoot(radius * radius + halfHeight * halfHeight);
    radius *= widening;
    const I32x4 inRange = magnitude(x) + magnitude(y) + radius < range;
    I32x4 taken = inRange & ~std::bit_cast<I32x4>(radius) >> 31;
    if (laneBits(taken) != kAllLaneBits || row + 4 > set.count || !finiteLayers) [[unlikely]] {
      taken = source.usableAt(row, skipped);
      x = inRange ? x : F32x4{};
      y = inRange ? y : F32x4{};
      radius = inRange ? radius : splat(kBoundlessRadius);
    } else if (set.listing != nullptr) {
      taken = set.presentAt(row);
    }
    if (!allMeet) taken &= set.meetsAt(row, askers);
    radius = taken ? radius : F32x4{};
    largest = greater(largest, radius);
    const I32x4 column = nearestWithin(x * scale[0] + shift[0], splat(last[0]), noFraction);
    const I32x4 line = nearestWithin(y * scale[1] + shift[1], splat(last[1]), noFraction);
    store(cells + row, taken ? line * columns + column : leftOut);
    store(discs + row, x);
    store(discs + padded + row, y);
    store(discs + 2 * padded + row, radius);
  }
  largestRadius_ = __builtin_reduce_max(largest);
  return skipped;
}

/// Doubles the radius that makes a row oversized until there are few enough of them.
void RowGrid::setOversizedApart(int count) {
  const int padded = roundUpToLanes(count);
  const float* radii = unsorted_.data() + 2 * padded;
  const auto countAbove = [&](float radius) {
    I32x4 negated{};
    for (int row = 0; row < padded; row += 4) negated += load<F32x4>(radii + row) > radius;
    return -__builtin_reduce_add(negated);
  };
  auto ordinary = static_cast<float>(spacing_);
  // Setting apart rows that are only a little larger would cost more than it saves.
  while (2 * ordinary < largestRadius_ && countAbove(ordinary) > kMostOversized) ordinary *= 2;
  if (2 * ordinary < largestRadius_) {
    const I32x4 oversized = splat(columns_ * lines_);
    F32x4 largest{};
    for (int row = 0; row < padded; row += 4) {
      const auto radius = load<F32x4>(radii + row);
      store(&cells_[row], radius > ordinary ? oversized : load<I32x4>(&cells_[row]));
      largest = greater(largest, radius > ordinary ? F32x4{} : radius);
    }
    largestRadius_ = __builtin_reduce_max(largest);
  }
  longestSearch_ = largestRadius_ < kGreatestFloatLength ? kGreatestFloatLength : 0;
}

void RowGrid::sortByCell(int count) {
  const int oversized = columns_ * lines_;
  const std::int32_t* cells = cells_.data();
  std::int32_t* starts = cellStarts_.assign(roundUpToLanes(oversized + 2), 0);
#pragma clang loop unroll_count(4) vectorize(disable)
  for (int row = 0; row < count; ++row) ++starts[cells[row]];
  sumUpCounts(starts, cellStarts_.size());

  const int padded = roundUpToLanes(count);
  const float* discs = unsorted_.data();
  float* x = x_.renew(count + 4);
  float* y = y_.renew(count + 4);
  float* radius = radius_.renew(count + 4);
  std::int32_t* rows = rows_.renew(count + 4);
#pragma clang loop unroll_count(2) vectorize(disable)
  for (int row = 0; row < count; ++row) {
    const int at = --starts[cells[row]];
    x[at] = discs[row];
    y[at] = discs[padded + row];
    radius[at] = discs[2 * padded + row];
    rows[at] = row;
  }
  // What is read past the last row is ignored, but stale bits could be subnormal floats, which are slow.
  for (float* column : {x, y, radius}) store(column + count, F32x4{});
  oversizedBegin_ = starts[oversized];
  oversizedEnd_ = starts[oversized + 1];
  assert(starts[0] == 0 && oversizedEnd_ - oversizedBegin_ <= kMostOversized);
}

void RowGrid::renumber(const std::int32_t* numbers) {
  for (int at = 0; at < oversizedEnd_; ++at) rows_[at] = numbers[rows_[at]];
}

void RowGrid::measureBounds() {
  F32x4 left = splat(std::numeric_limits<float>::infinity());
  F32x4 top = left;
  F32x4 right = -left;
  F32x4 bottom = -left;
  for (int at = 0; at < oversizedEnd_; at += 4) {
    // The lanes past the last row get NaN, which changes no bound.
    const F32x4 radius = kLanes + at < oversizedEnd_ ? load<F32x4>(&radius_[at]) : splat(NAN);
    left = lesser(left, load<F32x4>(&x_[at]) - radius);
    top = lesser(top, load<F32x4>(&y_[at]) - radius);
    right = greater(right, load<F32x4>(&x_[at]) + radius);
    bottom = greater(bottom, load<F32x4>(&y_[at]) + radius);
  }
  const Aabb box{{__builtin_reduce_min(left), __builtin_reduce_min(top)},
                 {__builtin_reduce_max(right), __builtin_reduce_max(bottom)}};
  const double lengths = greater(largestPart(box.min), largestPart(box.max));
  bounds_ = lengths < kGreatestFloatLength ? box.grown(lengths * kFloatError + padding_).moved(origin_)
                                           : Aabb{{}, {}}.grown(kInfinity);
}

int RowGrid::build(const Set& set, Layers askers, int mostRows) {
  mostRows_ = mostRows;
  fitTo(set, askers);
  const int skipped = measure(set, askers);
  setOversizedApart(set.count);
  sortByCell(set.count);
  return skipped;
}

}  // namespace gamemath
