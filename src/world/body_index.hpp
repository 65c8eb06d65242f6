#pragma once

#include "index/box_tree.hpp"
#include "world/body_store.hpp"

namespace gamemath {

/// A tree over some of a store's bodies. A change refits one branch. The tree is built again only when
/// a search needs it, and the changes or searches since the last build have cost as much as a build.
///
/// All of this is derived from the store, and no snapshot holds it. The order of the members and the shape
/// of the tree depend on what was asked before, so no answer may depend on either.
class BodyIndex {
 public:
  /// As a probe's layer, this leaves out the bodies that are points, which another point can neither
  /// overlap nor run into. Games park unused bodies on one spot, with a radius of 0.
  static constexpr std::uint32_t kFromPoint = 1;

  explicit BodyIndex(const BodyStore& store) : store_(store) {}

  /// The slots of the bodies.
  [[nodiscard]] const Buffer<int>& members() const { return members_; }

  /// Fails now if that many calls of `add` or `refit` would, in a store of that many slots.
  void makeRoom(int changes, int slotCount);
  void add(const Body& body);
  void remove(const Body& body);
  void refit(const Body& body) {
    if (!needsBuild_) refitTree(body);
  }

  /// The tree, up to date. Its items are slots and its ranks ids. It knows layers, but not masks.
  std::span<const BoxNode> nodes();
  void noteOpened(int nodes) { opened_ += dirty_ ? nodes : 0; }

  /// For assertions: the members know their places and, unless a build is due, the tree is valid and
  /// holds each of them as it now is.
  [[nodiscard]] bool isValid() const;

 private:
  /// Where a body is among the members, and in the tree.
  struct Handle {
    int member;
    int proxy;
  };

  Handle& handleOf(const Body& body) { return handles_[BodyStore::slotOf(body.id)]; }
  /// Counts a change, and returns whether the tree is still worth keeping up.
  bool keepsUp();
  void insert(const BoxEntry& entry);
  void refitTree(const Body& body);
  void build();

  const BodyStore& store_;
  Buffer<int> members_;
  /// By slot.
  Buffer<Handle> handles_;
  BoxTree tree_;
  bool needsBuild_ = true;
  /// The tree has changed since it was built.
  bool dirty_ = false;
  int changesSinceSearch_ = 0;
  std::int64_t opened_ = 0;
};

}  // namespace gamemath
