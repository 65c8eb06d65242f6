#include "world/body_index.hpp"

#include "support/assert.hpp"

namespace gamemath {
namespace {

/// Opening this many nodes for each body takes several times as long as a build.
constexpr int kOpeningsPerBuild = 24;
/// A change to the tree takes about as long as building this many bodies into it.
constexpr int kBodiesPerChange = 4;
/// A move that leaves a gap of this many times the body's size is a leap.
constexpr double kLeapInSizes = 4;

BoxEntry entryOf(const Body& body) {
  const Aabb box = looseBounds(body);
  const std::uint32_t seenBy = body.shape.isPoint() ? ~BodyIndex::kFromPoint : kAllLayers;
  return {box, {body.layers.layer, seenBy}, body.id, ~BodyStore::slotOf(body.id)};
}

}  // namespace

bool BodyIndex::keepsUp() {
  dirty_ = true;
  needsBuild_ = needsBuild_ || ++changesSinceSearch_ > members_.size() / kBodiesPerChange;
  return !needsBuild_;
}

void BodyIndex::makeRoom(int changes, int slotCount) {
  members_.reserve(members_.size() + changes);
  if (slotCount > handles_.size()) handles_.resize(slotCount);
  // The tree is given up before it takes more changes than this, even if each adds a member.
  if (!needsBuild_) tree_.makeRoom(std::min(changes, members_.size() / (kBodiesPerChange - 1)));
}

void BodyIndex::add(const Body& body) {
  handleOf(body).member = members_.size();
  members_.push(BodyStore::slotOf(body.id));
  if (keepsUp()) insert(entryOf(body));
}

void BodyIndex::insert(const BoxEntry& entry) {
  // If memory runs out here, the next search builds the tree again.
  needsBuild_ = true;
  const auto insertion = tree_.insert(entry);
  handles_[~entry.child].proxy = insertion.proxy;
  if (insertion.movedItem >= 0) handles_[insertion.movedItem].proxy = insertion.movedTo;
  needsBuild_ = insertion.proxy < 0 || static_cast<int>(tree_.nodes().size()) > members_.size();
}

void BodyIndex::remove(const Body& body) {
  const Handle handle = handleOf(body);
  assert(members_[handle.member] == BodyStore::slotOf(body.id));
  handles_[members_.back()].member = handle.member;
  members_[handle.member] = members_.back();
  members_.pop();
  if (keepsUp()) tree_.update(handle.proxy, {});
}

void BodyIndex::refitTree(const Body& body) {
  if (!keepsUp()) return;
  const int proxy = handleOf(body).proxy;
  const BoxEntry entry = entryOf(body);
  const BoxEntry old = tree_.nodes()[proxy / 4].at(proxy % 4);
  assert(old.child == entry.child);
  // A leap would stretch every box above it, so the body goes beside its new neighbours instead.
  const bool leaps = largestPart(gapBetween(old.box, entry.box)) > kLeapInSizes * largestPart(old.box.size());
  tree_.update(proxy, leaps ? BoxEntry{} : entry);
  if (leaps) insert(entry);
}

void BodyIndex::build() {
  assert(isValid());
  needsBuild_ = true;
  Buffer<BoxEntry> entries;
  BoxEntry* entry = entries.renew(members_.size());
  for (const int slot : members_) *entry++ = entryOf(store_[slot]);
  tree_.build(entries);
  for (int proxy = 0; proxy < members_.size(); ++proxy)
    handles_[~tree_.nodes()[proxy / 4].child[proxy % 4]].proxy = proxy;
  needsBuild_ = dirty_ = false;
  opened_ = 0;
}

std::span<const BoxNode> BodyIndex::nodes() {
  if (needsBuild_ || opened_ > kOpeningsPerBuild * members_.size()) build();
  changesSinceSearch_ = 0;
  return tree_.nodes();
}

bool BodyIndex::isValid() const {
  for (int member = 0; member < members_.size(); ++member) {
    const Body& body = store_[members_[member]];
    const Handle handle = handles_[members_[member]];
    if (body.id == 0 || handle.member != member) return false;
    if (!needsBuild_ && tree_.nodes()[handle.proxy / 4].at(handle.proxy % 4) != entryOf(body)) return false;
  }
  if (needsBuild_) return true;
  int items = 0;
  for (const BoxNode& node : tree_.nodes()) {
    for (const int child : node.child) items += child < 0 ? 1 : 0;
  }
  return items == members_.size() && tree_.isValid();
}

}  // namespace gamemath
