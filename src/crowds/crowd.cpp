#include "crowds/crowd.hpp"

#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

/// The centres of this row and the next along one axis.
template <bool Round>
[[gnu::always_inline]] inline F64x2 centresAt(const Column& positions, const Column& sizes, int row) {
  return Round ? positions.pairAt(row) : positions.pairAt(row) + sizes.pairAt(row) / 2;
}

void markAbsent(float* reaches, I32x4 absent) {
  store(reaches, absent ? splat(Crowd::kAbsent) : load<F32x4>(reaches));
}

}  // namespace

void Crowd::load(const Set& set, const Column& inverseMass) {
  assert(set.listing == nullptr);
  set_ = set;
  inverseMass_ = inverseMass;
  checkInverseMasses();
  centres_.renew(roundUpToLanes(set.count));
  for (Buffer<float>& reaches : std::span(reaches_).first(set.round ? 1 : 2)) reaches.renew(centres_.size());
  if (set.round)
    loadShapes<true>();
  else
    loadShapes<false>();
  loadLayers();
}

void Crowd::checkInverseMasses() {
  hasFirmRows_ = false;
  const int distinct = inverseMass_.type == Column::Type::Uniform ? lesser(count(), 1) : count();
  for (int row = 0; row < distinct; ++row) {
    const double weight = inverseMass_[row];
    if (weight > 0 && weight < kInfinity) continue;
    if (weight != 0) fail(failures::kUnfitInverseMass, set_.numberOf(row), weight);
    hasFirmRows_ = true;
  }
}

template <bool Round>
void Crowd::loadShapes() {
  // A copy, which the stores below cannot change.
  const Set set = set_;
  F64x2* centres = centres_.data();
  float* reachX = reaches(0);
  float* reachY = reaches(1);
  for (int row = 0; row < set.count; row += 4) {
    const auto loadPair = [&](int first) {
      const F64x2 x = centresAt<Round>(set.x, set.width, first);
      const F64x2 y = centresAt<Round>(set.y, set.height, first);
      centres[first] = __builtin_shufflevector(x, y, 0, 2);
      centres[first + 1] = __builtin_shufflevector(x, y, 1, 3);
      return x + y;
    };
    const F32x4 width = set.width.offsetsAt(row, 0);
    const F32x4 sum = narrow(loadPair(row), loadPair(row + 2)) + width;
    store(reachX + row, lesser(Round ? width : magnitude(width) / 2, splat(kLongest)));
    if (!Round) store(reachY + row, lesser(magnitude(set.height.offsetsAt(row, 0)) / 2, splat(kLongest)));
    // Most rows are plainly usable: the sum of their fields is finite, and no sign bit is set in their width.
    const I32x4 plain = (sum * 0 == 0) & ~std::bit_cast<I32x4>(width);
    if (laneBits(plain) == kAllLaneBits && row + 4 <= set.count) [[likely]]
      continue;
    markAbsent(reachX + row, ~set_.usableAt(row));
  }
}

void Crowd::loadLayers() {
  float* reach = reaches();
  if (set_.hasUniformLayers()) {
    layers_.clear();
    if (!set_.hasSoundLayers() || !canMeet(set_.layersOf(0), set_.layersOf(0)))
      std::fill_n(reach, count(), kAbsent);
    return;
  }
  const Column layer = set_.layer;
  const Column mask = set_.mask;
  const bool sound = set_.hasSoundLayers();
  Layers* layers = layers_.renew(centres_.size());
  for (int row = 0, rows = count(); row < rows; row += 4) {
    const U32x4 own = layer.bitsOfQuad(row);
    const U32x4 others = mask.bitsOfQuad(row);
    store(layers + row, __builtin_shufflevector(own, others, 0, 4, 1, 5));
    store(layers + row + 2, __builtin_shufflevector(own, others, 2, 6, 3, 7));
    markAbsent(reach + row, (own == 0) | (others == 0) | (sound ? I32x4{} : ~set_.usableAt(row)));
  }
}

void Crowd::storeCentres() const {
  const Set set = set_;
  const F64x2* centres = centres_.data();
  for (int row = 0; row < set.count; row += 4) {
    const auto storeAxis = [&](const Column& column, const Column& sizes, int axis) {
      const auto positionsAt = [&](int first) {
        const F64x2 now{centres[first][axis], centres[first + 1][axis]};
        if (set.round) return now;
        // By the difference, so that a row that has not moved keeps its bits. A skipped row's is NaN.
        const F64x2 moved = now - centresAt<false>(column, sizes, first);
        return magnitude(moved) > 0 ? column.pairAt(first) + moved : column.pairAt(first);
      };
      const std::array positions{positionsAt(row), positionsAt(row + 2)};
      if (column.type == Column::Type::Float32)
        store(column.floats() + row, narrow(positions[0], positions[1]));
      else
        store(column.doubles() + row, positions);
    };
    storeAxis(set.x, set.width, 0);
    storeAxis(set.y, set.height, 1);
  }
}

}  // namespace gamemath
