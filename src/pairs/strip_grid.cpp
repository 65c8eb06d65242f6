#include "pairs/strip_grid.hpp"

#include <algorithm>
#include <array>

#include "columns/row_quad.hpp"

namespace gamemath {
namespace {

constexpr int kMaxSamples = 64;
// In the size of a typical row. Higher strips give fewer rows a second entry, but longer runs.
constexpr double kStripInHeights = 6;
constexpr double kCellInWidths = 0.5;
/// Strips that start this share of the table apart spread over it evenly.
constexpr double kGoldenFraction = 0.6180339887498949;

/// What a sample of rows says about one axis.
class AxisSample {
 public:
  void add(double min, double max) {
    sizes_[count_++] = max - min;
    low_ = lesser(low_, min);
    high_ = greater(high_, max);
    if (std::abs(min) < std::abs(nearestToZero_)) nearestToZero_ = min;
  }

  [[nodiscard]] double extent() const { return high_ - low_; }

  /// The mean size, with huge rows held to a few times the geometric mean so that one cannot spoil it.
  [[nodiscard]] double typicalSize(int rows) const {
    constexpr int kMantissaBits = 52;
    std::uint64_t exponents = 0;
    std::uint64_t sized = 0;
    for (int k = 0; k < count_; ++k) {
      if (sizes_[k] <= 0) continue;
      exponents += std::bit_cast<std::uint64_t>(sizes_[k]) >> kMantissaBits;
      ++sized;
    }
    if (sized == 0) return extent() > 0 ? extent() / (4 * std::sqrt(rows)) : 1;
    const double cap = 16 * std::bit_cast<double>(exponents / sized << kMantissaBits);
    double sum = 0;
    for (int k = 0; k < count_; ++k) sum += lesser(sizes_[k], cap);
    return sum / count_;
  }

  /// 0, unless floats are too coarse for rows of this size even at the nearest of them.
  [[nodiscard]] double originFor(double size) const {
    return count_ > 0 && std::abs(nearestToZero_) > 0x1p13 * size ? nearestToZero_ : 0;
  }

 private:
  std::array<double, kMaxSamples> sizes_{};
  int count_ = 0;
  double low_ = kInfinity;
  double high_ = -kInfinity;
  double nearestToZero_ = kInfinity;
};

float perUnit(double size) { return static_cast<float>(1 / std::clamp(size, 1e-15, 1e15)); }

}  // namespace

StripGrid StripGrid::fittedTo(const Set& a, Layers layersOfA, const Set& b, Layers layersOfB) {
  const int rows = &a == &b ? a.count : a.count + b.count;
  AxisSample across;
  AxisSample down;
  const int samples = std::min(kMaxSamples, rows / 8 + 4);
  for (int k = 0; k < std::min(samples, rows); ++k) {
    const int pick = sampledRow(k, rows);
    const Set& set = pick < a.count ? a : b;
    const int row = pick < a.count ? pick : pick - a.count;
    if (!set.isUsable(row) || !canMeet(set.layersOf(row), pick < a.count ? layersOfB : layersOfA)) continue;
    const AxisAligned shape = set[row];
    const Aabb box = shape.core.grown(shape.radius);
    across.add(box.min.x, box.max.x);
    down.add(box.min.y, box.max.y);
  }

  const double width = across.typicalSize(rows);
  const double height = down.typicalSize(rows);
  StripGrid grid;
  grid.origin = {across.originFor(width), down.originFor(height)};
  grid.cellsPerUnit = perUnit(kCellInWidths * width);
  const float stripsPerUnit = perUnit(kStripInHeights * height);
  grid.levelsPerUnit = stripsPerUnit * (1 << kLevelBits);
  grid.buckets = static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows + 32)));

  // Strips lie end to end if they fit in the table, and are scattered over it if not.
  const double strips = greater(1.0, down.extent() * stripsPerUnit + 1);
  const bool fits = strips * (across.extent() * grid.cellsPerUnit + 1) <= grid.buckets;
  grid.pitch = static_cast<std::uint32_t>(grid.buckets * (fits ? 0.95 / strips : kGoldenFraction)) | 1U;
  return grid;
}

}  // namespace gamemath
