#pragma once

#include <bit>

#include "navigation/moves.hpp"
#include "navigation/terrain.hpp"

namespace gamemath::navigation {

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
  const double cost = map.costs[index];
  const double factor = map.factors[map.grades[index]];
  std::array<double, 8> totals;
  unsigned cheaper = 0;
#pragma unroll
  for (int direction = 0; direction < 8; ++direction) {
    // A step that is not allowed stays where it is, which is never cheaper.
    const int next = index + (steps.offsets[direction] & -static_cast<int>((moves >> direction) & 1));
    totals[direction] = cost + steps.lengths[direction] * ((factor + map.factors[map.grades[next]]) / 2);
    cheaper |= (totals[direction] < map.costs[next] ? 1U : 0U) << direction;
  }
  for (; cheaper != 0; cheaper &= cheaper - 1)
    improve(std::countr_zero(cheaper), totals[std::countr_zero(cheaper)]);
}

}  // namespace gamemath::navigation
