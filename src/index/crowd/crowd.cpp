#include "index/crowd/crowd.hpp"

#include "support/failure.hpp"

namespace gamemath {

void Crowd::load(const Set& set, const Column& inverseMass) {
  set_ = set;
  inverseMass_ = inverseMass;
  checkInverseMasses();
  centres_.renew(roundUpToLanes(set.count));
  reaches_[0].renew(roundUpToLanes(set.count));
  if (set.round)
    loadCircles();
  else
    loadRectangles();
  loadLayers();
}

void Crowd::checkInverseMasses() {
  hasFirmRows_ = false;
  const int distinct = inverseMass_.type == Column::Type::Uniform ? lesser(count(), 1) : count();
  for (int row = 0; row < distinct; ++row) {
    const double weight = inverseMass_[row];
    if (weight > 0 && weight < kInfinity) continue;
    if (weight != 0) fail(Failure::UnfitInverseMass, set_.numberOf(row), weight);
    hasFirmRows_ = true;
  }
}

void Crowd::loadCircles() {
  // Copies, which the stores below cannot change.
  const Column xs = set_.x;
  const Column ys = set_.y;
  const Column radii = set_.width;
  F64x2* centres = centres_.data();
  float* reach = reaches();
  for (int row = 0, rows = count(); row < rows; row += 4) {
    const auto loadPair = [&](int first) {
      const F64x2 x = xs.pairAt(first);
      const F64x2 y = ys.pairAt(first);
      centres[first] = __builtin_shufflevector(x, y, 0, 2);
      centres[first + 1] = __builtin_shufflevector(x, y, 1, 3);
      return x + y;
    };
    const F32x4 radius = roundedQuadAt(radii, row);
    const F32x4 sum = narrow(loadPair(row), loadPair(row + 2)) + radius;
    store(reach + row, lesser(radius, splat(kLongest)));
    // A number less itself is zero only if it is finite.
    const I32x4 plain = (sum - sum == 0) & (radius >= 0);  // NOLINT(misc-redundant-expression)
    if (laneBits(plain) == kAllLaneBits && row + 4 <= rows) [[likely]]
      continue;
    for (int each = row; each < row + 4; ++each) {
      if (each >= rows || !set_.isUsable(each)) reach[each] = kAbsent;
    }
  }
}

void Crowd::loadRectangles() {
  reaches_[1].renew(reaches_[0].size());
  for (int row = 0; row < centres_.size(); ++row) {
    F32x4 reach = splat(kAbsent);
    if (row < count() && set_.isUsable(row)) {
      centres_[row] = storedCentreOf(row);
      reach = lesser(narrow(halfSizeOf(row)), splat(kLongest));
    }
    reaches_[0][row] = reach[0];
    reaches_[1][row] = reach[1];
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
  Layers* layers = layers_.renew(count());
  for (int row = 0, rows = count(); row < rows; ++row) {
    const bool sound = layer.isFiniteAt(row) && mask.isFiniteAt(row);
    const Layers own = sound ? Layers{layer.bitsAt(row), mask.bitsAt(row)} : Layers{0, 0};
    layers[row] = own;
    if (own.layer == 0 || own.mask == 0) reach[row] = kAbsent;
  }
}

RowKind Crowd::kindOf(int row) const {
  const F64x2 half = halfSizeOf(row);
  return {layers_.empty() ? Layers{} : layers_[row],
          (inverseMass_[row] == 0 ? 1U : 0) | (half[0] == 0 ? 2U : 0) | (half[1] == 0 ? 4U : 0)};
}

F64x2 Crowd::storedCentreOf(int row) const {
  return F64x2{set_.x[row], set_.y[row]} + F64x2{set_.width[row], set_.height[row]} / 2;
}

void Crowd::storeCentres() const {
  const Column xs = set_.x;
  const Column ys = set_.y;
  const F64x2* centres = centres_.data();
  if (set_.round) {
    for (int row = 0, rows = count(); row < rows; row += 2) {
      setPair(xs, row, __builtin_shufflevector(centres[row], centres[row + 1], 0, 2));
      setPair(ys, row, __builtin_shufflevector(centres[row], centres[row + 1], 1, 3));
    }
    return;
  }
  for (int row = 0; row < count(); ++row) {
    if (reaches()[row] == kAbsent) continue;
    // By the difference, so that a row that has not moved keeps its bits.
    const F64x2 moved = centres[row] - storedCentreOf(row);
    xs.set(row, xs[row] + moved[0]);
    ys.set(row, ys[row] + moved[1]);
  }
}

}  // namespace gamemath
