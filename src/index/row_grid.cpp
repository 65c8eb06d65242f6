#include "index/row_grid.hpp"

#include "math/tolerance.hpp"

namespace gamemath {
namespace {

constexpr double kRowsPerCell = 2;
/// No search reaches further, in cells. That bounds the error of its floats.
constexpr double kLongestReach = 16;

}  // namespace

// The set is a copy, so that the loop's stores cannot change it.
int RowGrid::build(const Set set) {  // NOLINT(performance-unnecessary-value-param)

  F64x2 high = splat(-kInfinity);
  F64x2 low = -high;
  double largest = 0;
  Disc* end = discs_.renew(set.count);
  for (int row = 0; row < set.count; ++row) {
    Disc disc{{set.x[row], set.y[row]}, set.width[row], row};
    if (!set.round) {
      const Vec2 half = Vec2{disc.radius, set.height[row]} / 2;
      disc = {disc.centre + std::bit_cast<F64x2>(half), length(half), row};
    }
    const bool plain = set.isPlain(disc.centre[0] + disc.centre[1] + disc.radius, disc.radius);
    if (!plain && !set.isUsable(row)) continue;
    low = lesser(low, disc.centre);
    high = greater(high, disc.centre);
    largest = greater(largest, disc.radius);
    *end++ = disc;
  }
  const int count = static_cast<int>(end - discs_.data());
  const F64x2 size = high - low;
  const double share = kRowsPerCell / count;
  scale_ = 1 / greater(greater(std::sqrt(size[0] * size[1] * share), greater(size[0], size[1]) * share),
                       largest / 2);
  const double coordinate = largestPart(std::bit_cast<Vec2>(greater(-low, high)));
  usable_ = count > 0 && scale_ > 0 && RoundingError{coordinate}.margin() * scale_ < 1e-3;
  if (!usable_) return set.count - count;

  corner_ = low;
  columns_ = static_cast<int>(size[0] * scale_) + 1;
  lines_ = static_cast<int>(size[1] * scale_) + 1;
  largestRadius_ = largest * scale_;
  margin_ = 4e-3 + (columns_ + lines_) * 0x1p-21;
  int* starts = cellStarts_.assign(columns_ * lines_ + 1, 0);
  for (Disc* disc = discs_.data(); disc != end; ++disc) {
    disc->centre = (disc->centre - low) * scale_;
    disc->cell = truncate(disc->centre[1]) * columns_ + truncate(disc->centre[0]);
    ++starts[disc->cell];
  }
  for (int cell = 0, sum = 0; cell < cellStarts_.size(); ++cell) starts[cell] = sum += starts[cell];
  float* x = x_.renew(count + 4);
  float* y = y_.renew(count + 4);
  float* radius = radius_.renew(count + 4);
  int* rows = rows_.renew(count + 4);
  for (const Disc* disc = discs_.data(); disc != end; ++disc) {
    const int at = --starts[disc->cell];
    x[at] = static_cast<float>(disc->centre[0]);
    y[at] = static_cast<float>(disc->centre[1]);
    radius[at] = static_cast<float>(disc->radius * scale_ + margin_);
    rows[at] = disc->row;
  }
  return set.count - count;
}

/// `costsOf` takes four discs relative to `from`. A cost above 1, or NaN, drops the row.
template <class CostsOf>
[[gnu::always_inline]] inline bool RowGrid::gather(Vec2 from, Vec2 to, double reach, CostsOf costsOf) {
  const F64x2 start = inCells(from);
  const F64x2 end = inCells(to);
  reach += largestRadius_ + margin_;
  const F64x2 low = lesser(start, end) - reach;
  const F64x2 high = greater(start, end) + reach;
  if (!usable_ || !(high[0] - low[0] < kLongestReach && high[1] - low[1] < kLongestReach)) return false;
  const F64x2 last{columns_ - 1.0, lines_ - 1.0};
  const F64x2 firstCell = lesser(greater(low, F64x2{}), last);
  const F64x2 lastCell = lesser(greater(high, F64x2{}), last);
  const int width = truncate(lastCell[0]) - truncate(firstCell[0]) + 1;
  const int* cell = &cellStarts_[truncate(firstCell[1]) * columns_ + truncate(firstCell[0])];
  const F32x4 startX = splat(static_cast<float>(start[0]));
  const F32x4 startY = splat(static_cast<float>(start[1]));
  int count = 0;
  int work = 0;
  for (int lines = truncate(lastCell[1]) - truncate(firstCell[1]); lines >= 0; --lines, cell += columns_) {
    work += cell[width] - cell[0];
    if (work > kMostWork) return false;
    for (int at = cell[0], stop = cell[width]; at < stop; at += 4) {
      const F32x4 costs =
          costsOf(load<F32x4>(&x_[at]) - startX, load<F32x4>(&y_[at]) - startY, load<F32x4>(&radius_[at]));
      const unsigned kept = laneBits((costs <= 1) & (kLanes + at < stop));
      storePacked(&gatheredRows_[count], load<I32x4>(&rows_[at]), kept);
      count += storePacked(&gatheredCosts_[count], std::bit_cast<I32x4>(greater(F32x4{}, costs)), kept);
    }
  }
  gathered_ = count;
  return true;
}

bool RowGrid::gatherNear(Vec2 point, double maxDistance) {
  costUnit_ = maxDistance + margin_ / scale_;
  const auto perCell = static_cast<float>(1 / (costUnit_ * scale_));
  return gather(point, point, maxDistance * scale_, [&](F32x4 x, F32x4 y, F32x4 radius) {
    return (squareRoot(x * x + y * y) - radius) * perCell;
  });
}

bool RowGrid::gatherAlong(const AxisAligned& mover, Vec2 delta) {
  costUnit_ = 1;
  const double reach = (mover.radius + (mover.radius > 0 ? 0 : length(mover.core.size()) / 2)) * scale_;
  const double travel = length(delta) * scale_;
  // A shorter move gets any direction: the margin is longer than the move.
  const bool still = travel < 1e-6;
  const Vec2 direction = still ? Vec2{1, 0} : delta * (scale_ / travel);
  const auto wayX = static_cast<float>(direction.x);
  const auto wayY = static_cast<float>(direction.y);
  const auto perCell = static_cast<float>(1 / greater(travel, 1e-6));
  return gather(mover.core.centre(), mover.core.centre() + delta, reach, [&](F32x4 x, F32x4 y, F32x4 radius) {
    const F32x4 both = radius + static_cast<float>(reach);
    const F32x4 ahead = x * wayX + y * wayY;
    const F32x4 aside = x * wayY - y * wayX;
    const F32x4 half = squareRoot((both - aside) * (both + aside));
    return ahead + half >= 0 ? (ahead - half) * perCell : splat(2.0F);
  });
}

int RowGrid::next(const Probe& probe) {
  if (gathered_ == 0) return -1;
  int cheapest = 0;
  for (int k = 1; k < gathered_; ++k) cheapest = gatheredCosts_[k] < gatheredCosts_[cheapest] ? k : cheapest;
  if (std::bit_cast<float>(gatheredCosts_[cheapest]) * costUnit_ > probe.limit) return -1;
  const int row = gatheredRows_[cheapest];
  --gathered_;
  gatheredRows_[cheapest] = gatheredRows_[gathered_];
  gatheredCosts_[cheapest] = gatheredCosts_[gathered_];
  return row;
}

}  // namespace gamemath
