// A pile is a group of movable rows that are linked by deep overlaps. Scaling it about its centre lengthens
// every distance within it, so that presses none of its rows together.

#include "crowds/piles.hpp"

namespace gamemath {

Vec2 Piles::Pile::swell(const Crowd& crowd, int row, double most) const {
  // Rows on one straight line would stay on it for ever, so each also strays by up to this share of its size.
  constexpr double kStray = 1.0 / 64;
  const std::uint32_t hash = (crowd.numberOf(row) + 1U) * kGoldenTurn;
  const F64x2 stray = (F64x2{double(hash >> 16), double(hash & 0xFFFF)} * 0x1p-15 - 1) * (2 * kStray);
  const Vec2 outward = limit(std::bit_cast<Vec2>(crowd.centres()[row] - centre), radius);
  return outward * lesser(growth - 1, most / radius) + std::bit_cast<Vec2>(stray * crowd.halfSizeOf(row));
}

int Piles::rootOf(int row) {
  while (parents_[row] >= 0) {
    const int parent = parents_[row];
    if (parents_[parent] >= 0) parents_[row] = parents_[parent];
    row = parent;
  }
  return row;
}

void Piles::link(const Crowd& crowd, const RowPairs& pairs) {
  parents_.assign(crowd.count(), -1);
  const F64x2* centres = crowd.centres();
  for (int k = 0; k < pairs.size(); ++k) {
    const int a = pairs.a()[k];
    const int b = pairs.b()[k];
    int larger = rootOf(a);
    int smaller = rootOf(b);
    if (larger == smaller) continue;
    // By the smaller row, or a giant would link all that lie under it.
    const F64x2 shares = (centres[a] - centres[b]) / (2 * lesser(crowd.halfSizeOf(a), crowd.halfSizeOf(b)));
    if (!(shares[0] * shares[0] + shares[1] * shares[1] < kDeepShare * kDeepShare)) continue;
    if (crowd.inverseMassOf(a) == 0 || crowd.inverseMassOf(b) == 0) continue;
    if (parents_[larger] > parents_[smaller]) std::swap(larger, smaller);
    parents_[larger] += std::exchange(parents_[smaller], larger);
  }
}

void Piles::find(const Crowd& crowd, const RowPairs& pairs) {
  link(crowd, pairs);
  const F64x2* centres = crowd.centres();
  piles_.assign(crowd.count(), -1);
  sums_.clear();
  for (int row = 0; row < crowd.count(); ++row) {
    const int root = rootOf(row);
    if (-parents_[root] < kFewestRows) continue;
    if (piles_[root] < 0) {
      piles_[root] = sums_.size();
      sums_.push({root});
    }
    Sums& sums = sums_[piles_[row] = piles_[root]];
    const F64x2 offset = centres[row] - centres[root];
    const F64x2 half = crowd.halfSizeOf(row);
    sums.rows += 1;
    sums.offset += offset;
    sums.offsetSq += offset * offset;
    sums.halfSizeSq += half[0] * half[1];
  }

  found_.clear();
  for (const Sums& sums : sums_) {
    const F64x2 mean = sums.offset / sums.rows;
    const F64x2 variance = greater(sums.offsetSq / sums.rows - mean * mean, F64x2{});
    // The points of a disc lie at a mean square of half its radius squared.
    const double radius = std::sqrt(2 * (variance[0] + variance[1]));
    const double needed = std::sqrt(sums.halfSizeSq * (crowd.set().round ? 1 : 4 / kPi));
    found_.push({centres[sums.root] + mean, radius, radius > 0 ? needed / radius : 0});
  }
  for (int& pile : piles_) {
    if (pile >= 0 && found_[pile].growth <= 1) pile = -1;
  }
}

}  // namespace gamemath
