// A higher limit makes larger cells, in which every member tests more rows. A lower one makes more
// queries, which search more cells each. A sample of the reaches is counted by size, and the limit that
// costs least by a rough estimate wins. It decides only how fast the pairs are found.

#include "crowds/reach_limit.hpp"

#include <algorithm>

#include "columns/row_quad.hpp"
#include "crowds/four_lanes.hpp"

namespace gamemath {
namespace {

/// Rows that reach no farther than this many times their mean all suit one grid.
constexpr float kEvenSpread = 1.75F;

constexpr int kMostSamples = 1024;

/// The leading bits of a float are its logarithm. These give four bins for each doubling.
constexpr int kBinShift = 21;
constexpr int kBins = 1 << (31 - kBinShift);

/// Rows of about one reach.
struct Bin {
  float rows = 0;
  float widest = 0;
};

// The costs are in members of an even crowd.

/// `ratio` is the limit over the members' mean. Past the cap, they crowd their cells and get narrowed.
double memberCost(double ratio) { return lesser(0.75 + 0.25 * ratio * ratio, 4.0); }

/// `ratio` is the query's reach over the limit. At worst it tests every member.
double queryCost(double ratio, double members) { return 3 + lesser(ratio + ratio * ratio / 8, members / 16); }

float cheapestLimit(std::span<const Bin> bins) {
  float best = bins.back().widest;
  double leastCost = kInfinity;
  double members = 0;
  double sum = 0;
  for (std::size_t last = 0; last < bins.size(); ++last) {
    const double limit = bins[last].widest;
    // Points fit any grid, and say nothing about its cells.
    if (limit == 0) continue;
    members += bins[last].rows;
    sum += bins[last].rows * limit;
    double cost = members * memberCost(limit * members / sum);
    for (const Bin& bin : bins.subspan(last + 1)) cost += bin.rows * queryCost(bin.widest / limit, members);
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = bins[last].widest;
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
  for (; k + 4 <= count; k += 4) add(gather(reaches, &rows[k]));
  for (; k < count; ++k) add(F32x4{reaches[rows[k]]});
  const float widest = greater(greater(widests[0], widests[1]), greater(widests[2], widests[3]));
  const float mean = (sums[0] + sums[1] + sums[2] + sums[3]) / static_cast<float>(count);
  if (widest <= kEvenSpread * mean) return {widest, false};

  const int samples = lesser(count, kMostSamples);
  std::array<Bin, kBins> bins{};
  const auto note = [&](float reach, float weight) {
    Bin& bin = bins[std::bit_cast<std::int32_t>(magnitude(reach)) >> kBinShift];
    bin = {bin.rows + weight, greater(bin.widest, reach)};
  };
  for (k = 0; k < samples; ++k)
    note(reaches[rows[samples == count ? k : sampledRow(k, count)]], float(count) / float(samples));
  note(widest, 1);
  const auto unused = std::ranges::remove(bins, 0, &Bin::rows);
  const float limit = cheapestLimit({bins.begin(), unused.begin()});
  return {limit, limit < widest};
}

}  // namespace gamemath
