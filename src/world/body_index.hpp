#pragma once

#include "index/box_tree.hpp"
#include "world/body_store.hpp"

namespace gamemath {

/// A tree over some of a store's bodies. A change refits one branch. The tree is built again only when
/// a search needs it, and the changes or searches since the last build have cost as much as a build.
class BodyIndex {
 public:
  explicit BodyIndex(BodyStore& store) : store_(store) {}

  /// The slots of the bodies.
  [[nodiscard]] const Buffer<int>& members() const { return members_; }

  /// Fails now if `add` would.
  void makeRoom();
  void add(Body& body);
  void remove(const Body& body);
  void refit(Body& body) {
    if (!needsBuild_) refitTree(body);
  }

  /// The tree, up to date. Its items are slots and its ranks ids. It knows layers, but not masks.
  std::span<const BoxNode> nodes();
  void noteOpened(int nodes) { opened_ += dirty_ ? nodes : 0; }

 private:
  /// Counts a change, and returns whether the tree is still worth keeping up.
  bool keepsUp();
  void insert(Body& body, const BoxEntry& entry);
  void refitTree(Body& body);
  void build();

  BodyStore& store_;
  Buffer<int> members_;
  BoxTree tree_;
  bool needsBuild_ = true;
  /// The tree has changed since it was built.
  bool dirty_ = false;
  int changesSinceSearch_ = 0;
  int opened_ = 0;
};

}  // namespace gamemath
