// A higher limit makes larger cells, in which every resident tests more rows. A lower one makes more
// visitors, which search more cells each. The reaches are counted by size, and the limit that costs least
// by a rough estimate wins. It decides only how fast the pairs are found.

#include "index/crowd/reach_limit.hpp"

#include "math/vec2.hpp"
#include "support/simd.hpp"

namespace gamemath {
namespace {

/// Rows that reach no farther than this many times their mean all suit one grid.
constexpr float kEvenSpread = 1.75F;

/// The leading bits of a float are its logarithm. These give four bins for each doubling.
constexpr int kBinShift = 21;
constexpr int kBins = 1 << (31 - kBinShift);

/// Rows of about one reach.
struct Bin {
  int rows = 0;
  /// The bits of a float, which sort as the float does.
  std::int32_t widestBits = 0;

  [[nodiscard]] float widest() const { return std::bit_cast<float>(widestBits); }
};

// The costs are in residents of an even crowd.

/// `ratio` is the limit over the residents' mean. Past the cap, they crowd their cells and get narrowed.
double residentCost(double ratio) { return lesser(0.75 + 0.25 * ratio * ratio, 4.0); }

/// `ratio` is the visitor's reach over the limit. At worst it tests every resident.
double visitorCost(double ratio, double residents) {
  return 3 + lesser(ratio + ratio * ratio / 8, residents / 16);
}

float cheapestLimit(std::span<const Bin> bins) {
  float best = bins.back().widest();
  double leastCost = kInfinity;
  double residents = 0;
  double sum = 0;
  for (std::size_t last = 0; last < bins.size(); ++last) {
    const double limit = bins[last].widest();
    // Points fit any grid, and say nothing about its cells.
    if (limit == 0) continue;
    residents += bins[last].rows;
    sum += bins[last].rows * limit;
    double cost = residents * residentCost(limit * residents / sum);
    for (const Bin& bin : bins.subspan(last + 1))
      cost += bin.rows * visitorCost(bin.widest() / limit, residents);
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = bins[last].widest();
  }
  return best;
}

}  // namespace

ReachLimit chooseReachLimit(const float* reaches, std::span<const std::int32_t> rows) {
  const int count = static_cast<int>(rows.size());
  F32x4 widests{};
  F32x4 sums{};
  const auto add = [&](F32x4 four) {
    widests = greater(widests, four);
    sums += four;
  };
  int k = 0;
  for (; k + 4 <= count; k += 4)
    add(F32x4{reaches[rows[k]], reaches[rows[k + 1]], reaches[rows[k + 2]], reaches[rows[k + 3]]});
  for (; k < count; ++k) add(F32x4{reaches[rows[k]]});
  const float widest = greater(greater(widests[0], widests[1]), greater(widests[2], widests[3]));
  const float mean = (sums[0] + sums[1] + sums[2] + sums[3]) / static_cast<float>(count);
  if (widest <= kEvenSpread * mean) return {widest, false};

  // Alternate rows count in two tables, so that a row does not wait for the one before it.
  std::array<std::array<Bin, kBins>, 2> tables{};
  for (k = 0; k < count; ++k) {
    const auto bits = std::bit_cast<std::int32_t>(magnitude(reaches[rows[k]]));
    Bin& bin = tables[k & 1][bits >> kBinShift];
    bin = {bin.rows + 1, greater(bin.widestBits, bits)};
  }
  auto& [bins, others] = tables;
  std::size_t used = 0;
  for (int index = 0; index < kBins; ++index) {
    bins[used] = {bins[index].rows + others[index].rows,
                  greater(bins[index].widestBits, others[index].widestBits)};
    if (bins[used].rows > 0) ++used;
  }
  const float limit = cheapestLimit({bins.data(), used});
  return {limit, limit < widest};
}

}  // namespace gamemath
