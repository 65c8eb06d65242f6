#include "world/contact_tracker.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/contact.hpp"
#include "support/failure.hpp"
#include "support/sort.hpp"
#include "world/depenetration.hpp"

namespace gamemath {
namespace {

/// One push out of all the tiles together, so never across a seam. Nobody pushes a sensor, and a large one
/// would take long, so it gets its deepest contact.
std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map) {
  const Depenetration depenetration{world, {.only = &map}, true};
  const auto overlap = depenetration.deepest(body.shape);
  const Vec2 push = overlap && !body.traits.sensor && !map.traits.sensor
                        ? depenetration.find(body.shape, *overlap, 0)
                        : Vec2{};
  return push == Vec2{} ? overlap : Contact{length(push), normalize(push)};
}

std::optional<Contact> contactOf(World& world, const Body& a, const Body& b) {
  if (a.shape.kind == Shape::Kind::Circle && b.shape.kind == Shape::Kind::Circle) {
    const double reach = a.shape.radius + b.shape.radius;
    if (distanceSq(a.shape.position, b.shape.position) >= reach * reach) return std::nullopt;
    return axis_aligned::contact(load<F64x2>(&a.shape.position), load<F64x2>(&b.shape.position), reach);
  }
  if (b.map != nullptr) return contactWithMap(world, a, b);
  if (a.map != nullptr) {
    auto found = contactWithMap(world, b, a);
    if (found) found->normal = withoutNegativeZero(-found->normal);
    return found;
  }
  if (!a.shape.isAxisAligned() || !b.shape.isAxisAligned()) return contact(a.shape, b.shape);
  if (!overlaps(a.shape.axisAligned(), b.shape.axisAligned())) return std::nullopt;
  return axis_aligned::contact(a.shape, b.shape);
}

}  // namespace

void ContactTracker::findCandidates(World& world, PairFinder& finder) {
  const BodyStore& store = world.store();
  const Buffer<int>& moving = world.index(false).members();
  const int stride = roundUpToLanes(moving.size());
  double* x = columns_.renew(4 * stride);
  double* y = x + stride;
  double* width = y + stride;
  double* height = width + stride;
  std::int32_t* layer = layerColumns_.renew(2 * stride);
  std::int32_t* mask = layer + stride;
  const bool round =
      std::ranges::all_of(moving, [&](int slot) { return store[slot].shape.kind == Shape::Kind::Circle; });
  bool allMeet = true;
  for (int row = 0; row < moving.size(); ++row) {
    const Body& body = store[moving[row]];
    const Aabb box = round ? Aabb{body.shape.position} : looseBounds(body.shape);
    x[row] = box.min.x;
    y[row] = box.min.y;
    width[row] = round ? body.shape.radius : box.size().x;
    height[row] = box.size().y;
    layer[row] = static_cast<std::int32_t>(body.layers.layer);
    mask[row] = static_cast<std::int32_t>(body.layers.mask);
    allMeet &= body.layers == Layers{};
  }
  Set set{moving.size(), round, Column::of(x), Column::of(y), Column::of(width)};
  if (!round) set.height = Column::of(height);
  if (!allMeet) {
    set.layer = Column::of(layer);
    set.mask = Column::of(mask);
  }

  slotBits_ = std::bit_width(static_cast<unsigned>(store.slots()));
  const auto keyOf = [&](int a, int b) { return std::uint64_t(lesser(a, b)) << slotBits_ | greater(a, b); };
  const PairList& pairs = finder.find(set, set);
  std::uint64_t* key = candidates_.renew(pairs.size());
  pairs.forEach([&](int a, int b) { *key++ = keyOf(moving[a], moving[b]); });
  BodyIndex& statics = world.index(true);
  if (statics.members().empty() || moving.empty()) return;
  const auto nodes = statics.nodes();
  for (int row = 0; row < moving.size(); ++row) {
    const Body& body = store[moving[row]];
    const Vec2 corner{x[row], y[row]};
    Probe probe = Probe::overlap(round ? looseBounds(body.shape)
                                       : Aabb{corner, corner + Vec2{width[row], height[row]}});
    probe.layers.mask = body.layers.mask;
    collectOverlaps(nodes, probe, queue_, nearby_);
    statics.noteOpened(queue_.size());
    for (const int other : nearby_) {
      if (canMeet(body.layers, store[other].layers)) candidates_.push(keyOf(moving[row], other));
    }
    if (candidates_.size() > kMaxResults) fail(Failure::TooManyResults);
  }
}

void ContactTracker::confirm(World& world, Contacts& list) {
  int count = 0;
  for (auto* ids : {&list.a, &list.b}) ids->renew(candidates_.size());
  for (auto* numbers : {&list.depth, &list.normalX, &list.normalY}) numbers->renew(candidates_.size());
  list.key.renew(candidates_.size());
  for (const std::uint64_t candidate : candidates_) {
    const int low = static_cast<int>(candidate >> slotBits_);
    const int high = static_cast<int>(candidate & ((1 << slotBits_) - 1));
    const Body* a = &world.store()[low];
    const Body* b = &world.store()[high];
    if (a->id > b->id) std::swap(a, b);
    const auto found = contactOf(world, *a, *b);
    if (!found) continue;
    list.a[count] = a->id;
    list.b[count] = b->id;
    list.depth[count] = found->depth;
    list.normalX[count] = found->normal.x;
    list.normalY[count] = found->normal.y;
    list.key[count++] = std::uint64_t(low) << 32 | high;
  }
  list.a.resize(count);
}

void ContactTracker::compare(const Contacts& before, const Contacts& now) {
  const int olds = before.a.size();
  const int news = now.a.size();
  // Every pair is written, and kept only if it has changed. That needs no branch, but one spare place.
  std::int32_t* exitedA = exited_.a.renew(olds + 1);
  std::int32_t* exitedB = exited_.b.renew(olds + 1);
  std::int32_t* enteredA = entered_.a.renew(news + 1);
  std::int32_t* enteredB = entered_.b.renew(news + 1);
  int exits = 0;
  int entries = 0;
  int i = 0;
  int j = 0;
  while (i < olds && j < news) {
    const int changed = ((before.a[i] ^ now.a[j]) | (before.b[i] ^ now.b[j])) != 0;
    const int takeOld = before.key[i] <= now.key[j];
    const int takeNew = now.key[j] <= before.key[i];
    exitedA[exits] = before.a[i];
    exitedB[exits] = before.b[i];
    enteredA[entries] = now.a[j];
    enteredB[entries] = now.b[j];
    exits += takeOld & changed;
    entries += takeNew & changed;
    i += takeOld;
    j += takeNew;
  }
  const auto finish = [](Pairs& changes, int count, const Contacts& list, int from) {
    changes.a.resize(count);
    changes.b.resize(count);
    changes.a.append({list.a.begin() + from, list.a.end()});
    changes.b.append({list.b.begin() + from, list.b.begin() + list.a.size()});
  };
  finish(exited_, exits, before, i);
  finish(entered_, entries, now, j);
}

void ContactTracker::update(World& world, PairFinder& finder) {
  findCandidates(world, finder);
  radixSort(candidates_, 0, 2 * slotBits_, scratch_);
  confirm(world, lists_[1 - latest_]);
  compare(lists_[latest_], lists_[1 - latest_]);
  latest_ = 1 - latest_;
}

}  // namespace gamemath
