#include "world/body_index.hpp"

namespace gamemath {
namespace {

/// A build takes about as long as opening a quarter of this many nodes for each body.
constexpr int kOpeningsPerBuild = 24;

Buffer<BoxEntry> entries;

BoxEntry entryOf(const Body& body) {
  return {looseBounds(body.shape), {body.layers.layer, kAllLayers}, body.id, ~BodyStore::slotOf(body.id)};
}

}  // namespace

bool BodyIndex::keepsUp() {
  unbuilt_ = true;
  stale_ = stale_ || ++changesSinceSearch_ > members_.size() / 4;
  return !stale_;
}

void BodyIndex::makeRoom() {
  members_.reserve(members_.size() + 1);
  tree_.makeRoom();
}

void BodyIndex::add(Body& body) {
  body.link = members_.size();
  members_.push(BodyStore::slotOf(body.id));
  if (!keepsUp()) return;
  body.place = tree_.insert(entryOf(body));
  stale_ = body.place < 0;
}

void BodyIndex::remove(const Body& body) {
  store_[members_.back()].link = body.link;
  members_[body.link] = members_.back();
  members_.pop();
  if (keepsUp()) tree_.update(body.place, {});
}

void BodyIndex::refitTree(const Body& body) {
  if (keepsUp()) tree_.update(body.place, entryOf(body));
}

void BodyIndex::build() {
  stale_ = true;
  BoxEntry* entry = entries.renew(members_.size());
  for (const int slot : members_) *entry++ = entryOf(store_[slot]);
  tree_.build(entries);
  for (int place = 0; place < members_.size(); ++place)
    store_[~tree_.nodes()[place / 4].child[place % 4]].place = place;
  stale_ = unbuilt_ = false;
  opened_ = 0;
}

std::span<const BoxNode> BodyIndex::nodes() {
  if (stale_ || opened_ > kOpeningsPerBuild * members_.size()) build();
  changesSinceSearch_ = 0;
  return tree_.nodes();
}

}  // namespace gamemath
