#pragma once

#include <bit>

#include "navigation/moves.hpp"
#include "navigation/terrain.hpp"

namespace gamemath::navigation {

/// For each set of lane bits, those lanes as a comparison would give them.
inline constexpr auto kLaneMasks = [] {
  std::array<std::array<int, 4>, 16> masks{};
  for (int bits = 0; bits < 16; ++bits) {
    for (int lane = 0; lane < 4; ++lane) masks[bits][lane] = -((bits >> lane) & 1);
  }
  return masks;
}();

/// What a search knows of each cell.
struct CostMap {
  const double* costs;
  const Grade* grades;
  const double* factors;
};

/// Calls `improve(direction, total)` for each of `moves` that reaches a neighbour for less than before. Which
/// do is past predicting on uneven ground, so all eight are tried first, with no branch.
template <class Improve>
[[gnu::always_inline]] inline void forEachCheaperStep(const CostMap& map, const StepTable& steps, int index,
                                                      unsigned moves, Improve improve) {
  const F64x2 cost = splat(map.costs[index]);
  const F64x2 factor = splat(map.factors[map.grades[index]]);
  std::array<double, 8> totals;
  const auto tryTwo = [&](int direction, int a, int b) {
    const F64x2 factors = factor + F64x2{map.factors[map.grades[a]], map.factors[map.grades[b]]};
    const F64x2 total = cost + load<F64x2>(&steps.halfLengths[direction]) * factors;
    store(&totals[direction], total);
    return total < F64x2{map.costs[a], map.costs[b]};
  };
  const auto tryFour = [&](int direction) {
    // A step that is not allowed stays where it is, which is never cheaper.
    const I32x4 offsets =
        load<I32x4>(&steps.offsets[direction]) & load<I32x4>(&kLaneMasks[(moves >> direction) & 15]);
    const I32x4 next = index + offsets;
    return laneBits(narrow(tryTwo(direction, next[0], next[1]), tryTwo(direction + 2, next[2], next[3])))
           << direction;
  };
  unsigned cheaper = tryFour(0) | tryFour(kFirstDiagonal);
  for (; cheaper != 0; cheaper &= cheaper - 1)
    improve(std::countr_zero(cheaper), totals[std::countr_zero(cheaper)]);
}

}  // namespace gamemath::navigation
