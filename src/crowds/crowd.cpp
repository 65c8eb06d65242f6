#include "crowds/crowd.hpp"

#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

void markAbsent(float* reaches, I32x4 absent) {
  store(reaches, absent ? splat(Crowd::kAbsent) : load<F32x4>(reaches));
}

}  // namespace

void Crowd::load(const Set& set, const Column& inverseMass) {
  assert(set.listing == nullptr);
  set_ = set;
  inverseMass_ = inverseMass;
  count_ = set.count;
  sorted_ = false;
  checkInverseMasses();
  sources_.renew(roundUpToLanes(set.count));
  centres_.renew(roundUpToLanes(set.count));
  for (Buffer<float>& reaches : std::span(reaches_).first(set.round ? 1 : 2)) reaches.renew(centres_.size());
  loadShapes();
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

void Crowd::loadShapes() {
  // A copy, which the stores below cannot change.
  const Set set = set_;
  F64x2* centres = centres_.data();
  std::int32_t* sources = sources_.data();
  float* reachX = reaches(0);
  float* reachY = reaches(1);
  for (int row = 0; row < set.count; row += 4) {
    const auto loadPair = [&](int first) {
      F64x2 x = set.x.pairAt(first);
      F64x2 y = set.y.pairAt(first);
      if (!set.round) {
        x += set.width.pairAt(first) / 2;
        y += set.height.pairAt(first) / 2;
      }
      centres[first] = __builtin_shufflevector(x, y, 0, 2);
      centres[first + 1] = __builtin_shufflevector(x, y, 1, 3);
      return x + y;
    };
    store(sources + row, row + kLanes);
    const F32x4 width = set.width.offsetsAt(row, 0);
    const F32x4 sum = narrow(loadPair(row), loadPair(row + 2)) + width;
    store(reachX + row, lesser(set.round ? width : magnitude(width) / 2, splat(kLongest)));
    if (!set.round) store(reachY + row, lesser(magnitude(set.height.offsetsAt(row, 0)) / 2, splat(kLongest)));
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

void Crowd::sort(std::span<const std::int32_t> first, std::span<const std::int32_t> rest) {
  assert(!sorted_ && !first.empty());
  sorted_ = true;
  sources_.clear();
  sources_.append(first);
  sources_.append(rest);
  count_ = sources_.size();
  while (sources_.size() % 4 != 0) sources_.push(first[0]);
  reorder(centres_, spareCentres_);
  for (Buffer<float>& reaches : std::span(reaches_).first(set_.round ? 1 : 2))
    reorder(reaches, spareReaches_);
  if (!layers_.empty()) reorder(layers_, spareLayers_);
  std::fill(reaches_[0].begin() + count_, reaches_[0].end(), kAbsent);
}

RowKind Crowd::kindOf(int row) const {
  const F64x2 half = halfSizeOf(row);
  const unsigned firm = inverseMassOf(row) == 0 ? 1 : 0;
  return {layers_.empty() ? Layers{} : layers_[row], firm | (half[0] == 0 ? 2 : 0) | (half[1] == 0 ? 4 : 0)};
}

Vec2 Crowd::directionBetween(int a, int b) const {
  const std::uint32_t first = numberOf(a);
  const std::uint32_t second = numberOf(b);
  std::uint32_t hash = lesser(first, second) * kGoldenTurn + greater(first, second) * 0x85EBCA6B;
  hash = (hash ^ (hash >> 15)) * 0xC2B2AE35;
  const Vec2 way = Vec2{double(hash >> 16), double(hash & 0xFFFF)} - Vec2{0x7FFF.8p0, 0x7FFF.8p0};
  return way * ((first < second ? 1 : -1) / std::sqrt(dot(way, way)));
}

void Crowd::storeCentres() const {
  assert(sorted_);
  // Copies, which the stores below cannot change.
  const Set set = set_;
  const F64x2* centres = centres_.data();
  const std::int32_t* sources = sources_.data();
  for (int row = 0, count = count_; row < count; ++row) {
    const int source = sources[row];
    F64x2 position = centres[row];
    if (!set.round) {
      // By the difference, so that a row that has not moved keeps its bits.
      const F64x2 corner{set.x[source], set.y[source]};
      const F64x2 moved = position - (corner + F64x2{set.width[source], set.height[source]} / 2);
      position = magnitude(moved) > 0 ? corner + moved : corner;
    }
    set.x.set(source, position[0]);
    set.y.set(source, position[1]);
  }
}

}  // namespace gamemath
