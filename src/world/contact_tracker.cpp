// An update has three steps. The broad phase lists the pairs whose bounds meet, sorted by their slots. The
// narrow phase keeps those whose shapes overlap. Since the last update's contacts are in the same order,
// one merge of the two lists then finds the events, with no table of pairs to keep up:
//
//     before   1-2   1-5         3-4
//     now      1-2         2-6   3-4   4-7
//                    exit  enter       enter
//
// The sort is also what makes the order depend on the bodies alone, and not on the shape of any index.

#include "world/contact_tracker.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/contact.hpp"
#include "support/assert.hpp"
#include "world/map_contact.hpp"

namespace gamemath {
namespace {

/// Few enough pairs that their bodies are still in the nearest cache when they are tested.
constexpr int kPairsFetched = 32;

struct Candidate {
  const Body* a;
  const Body* b;
  std::uint64_t key;
  bool circles;
};

/// Reads the start and the end of both bodies, with no branch. In a large world those reads miss the
/// cache, and a run of these calls waits for all its misses at once.
[[gnu::always_inline]] inline Candidate fetch(const BodyStore& store, BroadPhase::Slots slots) {
  const Body& low = store[slots.low];
  const Body& high = store[slots.high];
  const int swap = (slots.low ^ slots.high) & -static_cast<int>(low.id > high.id);
  const int circles =
      int(low.shape.kind == Shape::Kind::Circle) & int(high.shape.kind == Shape::Kind::Circle);
  return {&store[slots.low ^ swap], &store[slots.high ^ swap], ContactTracker::keyOf(slots.low, slots.high),
          circles != 0};
}

[[gnu::always_inline]] inline std::optional<Contact> contactOf(World& world, const Candidate& pair,
                                                               WayOut& wayOut) {
  const Shape& a = pair.a->shape;
  const Shape& b = pair.b->shape;
  if (pair.circles) {
    const double reach = a.radius + b.radius;
    if (distanceSq(a.position, b.position) >= reach * reach) return std::nullopt;
    return axis_aligned::contact(load<F64x2>(&a.position), load<F64x2>(&b.position), reach);
  }
  if (pair.b->map != nullptr) return contactWithMap(world, *pair.a, *pair.b, wayOut);
  if (pair.a->map != nullptr) {
    auto found = contactWithMap(world, *pair.b, *pair.a, wayOut);
    if (found) found->normal = withoutNegativeZero(-found->normal);
    return found;
  }
  if (!a.isAxisAligned() || !b.isAxisAligned()) return contact(a, b);
  if (!overlaps(a.axisAligned(), b.axisAligned())) return std::nullopt;
  return axis_aligned::contact(a, b);
}

}  // namespace

void ContactTracker::Contacts::renew(int count) {
  for (auto* ids : {&a, &b}) ids->renew(count);
  for (auto* numbers : {&depth, &normalX, &normalY}) numbers->renew(count);
  key.renew(count);
}

void ContactTracker::confirm(World& world, WayOut& wayOut) {
  Contacts& list = draft_.contacts;
  list.renew(candidates_.size());
  int count = 0;
  std::array<Candidate, kPairsFetched> pairs;
  for (int first = 0; first < candidates_.size(); first += kPairsFetched) {
    const int size = std::min(kPairsFetched, candidates_.size() - first);
    for (int k = 0; k < size; ++k) pairs[k] = fetch(world.store(), candidates_[first + k]);
    for (const Candidate& pair : std::span(pairs).first(size)) {
      const auto found = contactOf(world, pair, wayOut);
      if (!found) continue;
      assert(count == 0 || list.key[count - 1] < pair.key);
      list.a[count] = pair.a->id;
      list.b[count] = pair.b->id;
      list.depth[count] = found->depth;
      list.normalX[count] = found->normal.x;
      list.normalY[count] = found->normal.y;
      list.key[count++] = pair.key;
    }
  }
  list.a.resize(count);
}

// Equal keys with unequal ids mean that a slot has been reused: the old pair exits, and the new one enters.
void ContactTracker::compare() {
  const Contacts& before = lists_.contacts;
  const Contacts& now = draft_.contacts;
  const int olds = before.a.size();
  const int news = now.a.size();
  // Every pair is written, and kept only if it has changed. That needs no branch, but one spare entry.
  std::int32_t* exitedA = draft_.exited.a.renew(olds + 1);
  std::int32_t* exitedB = draft_.exited.b.renew(olds + 1);
  std::int32_t* enteredA = draft_.entered.a.renew(news + 1);
  std::int32_t* enteredB = draft_.entered.b.renew(news + 1);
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
  finish(draft_.exited, exits, before, i);
  finish(draft_.entered, entries, now, j);
}

void ContactTracker::update(World& world, Workspace& workspace) {
  candidates_.run(world, workspace.finder);
  confirm(world, workspace.wayOut);
  compare();
  publish();
}

}  // namespace gamemath
