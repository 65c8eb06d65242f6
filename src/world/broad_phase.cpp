// Most moving bodies move every frame, so they are paired from scratch, by the sweep that findPairs uses.
// Static bodies stay in their tree, and each moving body is looked up there.
//
// Games park the bodies that they are not using on one spot, with no size or no layers. Those with no
// layers are left out. Points are given no margin, so that they never overlap each other.

#include "world/broad_phase.hpp"

#include "support/failure.hpp"
#include "support/sort.hpp"

namespace gamemath {

void BroadPhase::Rows::start(int capacity, bool round) {
  for (auto* numbers : {&x_, &y_, &width_, &height_}) numbers->renew(roundUpToLanes(capacity));
  for (auto* integers : {&layer_, &mask_, &slots_}) integers->renew(roundUpToLanes(capacity));
  set_ = {0, round, Column::of(x_.data()), Column::of(y_.data()), Column::of(width_.data())};
  if (!round) set_.height = Column::of(height_.data());
  allMeet_ = true;
}

[[gnu::always_inline]] inline void BroadPhase::Rows::add(const Body& body, int slot) {
  const int row = set_.count++;
  if (set_.round) {
    x_[row] = body.shape.position.x;
    y_[row] = body.shape.position.y;
    width_[row] = body.shape.radius;
  } else {
    const Vec2 position = body.shape.position;
    const Aabb box = body.shape.isPoint() ? Aabb{position, position} : looseBounds(body.shape);
    x_[row] = box.min.x;
    y_[row] = box.min.y;
    width_[row] = box.size().x;
    height_[row] = box.size().y;
  }
  layer_[row] = static_cast<std::int32_t>(body.layers.layer);
  mask_[row] = static_cast<std::int32_t>(body.layers.mask);
  slots_[row] = slot;
  allMeet_ &= body.layers == Layers{};
}

Layers BroadPhase::Rows::layersOf(int row) const {
  return {static_cast<std::uint32_t>(layer_[row]), static_cast<std::uint32_t>(mask_[row])};
}

Aabb BroadPhase::Rows::boundsOf(int row) const {
  const Vec2 position{x_[row], y_[row]};
  if (set_.round) return looseBounds(Shape::circle(position, width_[row]));
  return {position, position + Vec2{width_[row], height_[row]}};
}

const Set& BroadPhase::Rows::asSet() {
  if (!allMeet_) {
    set_.layer = Column::of(layer_.data());
    set_.mask = Column::of(mask_.data());
  }
  return set_;
}

/// Returns false if `round` is asked for, and some body is not a circle.
bool BroadPhase::gather(World& world, bool round) {
  const Buffer<int>& moving = world.index(false).members();
  rows_.start(moving.size(), round);
  for (const int slot : moving) {
    const Body& body = world.store()[slot];
    if (body.layers.layer == 0 || body.layers.mask == 0) continue;
    if (round && body.shape.kind != Shape::Kind::Circle && !body.shape.isPoint()) return false;
    rows_.add(body, slot);
  }
  return true;
}

void BroadPhase::addMovingPairs(PairFinder& finder) {
  if (rows_.size() == 0) return;
  const PairList& pairs = finder.findUpright(rows_.asSet());
  std::uint64_t* key = keys_.renew(pairs.size());
  pairs.forEach([&](int a, int b) { *key++ = keyOf(rows_.slotOf(a), rows_.slotOf(b)); });
}

void BroadPhase::addStaticPairs(World& world) {
  BodyIndex& statics = world.index(true);
  if (statics.members().empty() || rows_.size() == 0) return;
  const auto nodes = statics.nodes();
  std::array<BoxOverlaps::Query, BoxOverlaps::kBatch> queries;
  for (int first = 0; first < rows_.size(); first += BoxOverlaps::kBatch) {
    const int count = std::min(BoxOverlaps::kBatch, rows_.size() - first);
    for (int k = 0; k < count; ++k) queries[k] = {rows_.boundsOf(first + k), rows_.layersOf(first + k).mask};
    const auto& found = overlaps_.find(nodes, std::span(queries).first(count));
    statics.noteOpened(overlaps_.nodesOpened());
    // The tree knows no masks. Every pair is written, and kept or not, so that no load waits on a branch.
    int size = keys_.size();
    std::uint64_t* keys = keys_.resize(size + found.query.size());
    for (int k = 0; k < found.query.size(); ++k) {
      const int row = first + found.query[k];
      keys[size] = keyOf(rows_.slotOf(row), found.target[k]);
      size += static_cast<int>((world.store()[found.target[k]].layers.mask & rows_.layersOf(row).layer) != 0);
    }
    keys_.resize(size);
    if (size > kMaxResults) fail(failures::kTooManyResults);
  }
}

void BroadPhase::run(World& world, PairFinder& finder) {
  // Among circles alone, the sweep is exact.
  if (!gather(world, true)) gather(world, false);
  slotBits_ = std::bit_width(static_cast<unsigned>(world.store().slots()));
  keys_.clear();
  addMovingPairs(finder);
  addStaticPairs(world);
  radixSort(keys_, 0, 2 * slotBits_, scratch_);
}

}  // namespace gamemath
