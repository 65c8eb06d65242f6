#include "world/body_index.hpp"

namespace gamemath {
namespace {

/// Opening this many nodes for each body takes several times as long as a build.
constexpr int kOpeningsPerBuild = 24;

Buffer<BoxEntry> entries;

BoxEntry entryOf(const Body& body) {
  return {looseBounds(body.shape), {body.layers.layer, kAllLayers}, body.id, ~BodyStore::slotOf(body.id)};
}

}  // namespace

bool BodyIndex::keepsUp() {
  dirty_ = true;
  needsBuild_ = needsBuild_ || ++changesSinceSearch_ > members_.size() / 4;
  return !needsBuild_;
}

void BodyIndex::makeRoom() {
  members_.reserve(members_.size() + 1);
  tree_.makeRoom();
}

void BodyIndex::add(Body& body) {
  body.link = members_.size();
  members_.push(BodyStore::slotOf(body.id));
  if (keepsUp()) insert(body, entryOf(body));
}

void BodyIndex::insert(Body& body, const BoxEntry& entry) {
  // If memory runs out here, the next search builds the tree again.
  needsBuild_ = true;
  const auto insertion = tree_.insert(entry);
  body.proxy = insertion.proxy;
  if (insertion.movedItem >= 0) store_[insertion.movedItem].proxy = insertion.movedTo;
  needsBuild_ = body.proxy < 0 || static_cast<int>(tree_.nodes().size()) > members_.size();
}

void BodyIndex::remove(const Body& body) {
  store_[members_.back()].link = body.link;
  members_[body.link] = members_.back();
  members_.pop();
  if (keepsUp()) tree_.update(body.proxy, {});
}

void BodyIndex::refitTree(Body& body) {
  if (!keepsUp()) return;
  const BoxEntry entry = entryOf(body);
  const Aabb old = tree_.nodes()[body.proxy / 4].at(body.proxy % 4).box;
  // A leap would stretch every box above it, so the body goes beside its new neighbours instead.
  const bool leaps = largestPart(gapBetween(old, entry.box)) > 4 * largestPart(old.size());
  tree_.update(body.proxy, leaps ? BoxEntry{} : entry);
  if (leaps) insert(body, entry);
}

void BodyIndex::build() {
  needsBuild_ = true;
  BoxEntry* entry = entries.renew(members_.size());
  for (const int slot : members_) *entry++ = entryOf(store_[slot]);
  tree_.build(entries);
  for (int proxy = 0; proxy < members_.size(); ++proxy)
    store_[~tree_.nodes()[proxy / 4].child[proxy % 4]].proxy = proxy;
  needsBuild_ = dirty_ = false;
  opened_ = 0;
}

std::span<const BoxNode> BodyIndex::nodes() {
  if (needsBuild_ || opened_ > kOpeningsPerBuild * members_.size()) build();
  changesSinceSearch_ = 0;
  return tree_.nodes();
}

}  // namespace gamemath
