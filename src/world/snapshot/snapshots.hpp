#pragma once

#include "world/snapshot/reader.hpp"
#include "world/snapshot/writer.hpp"

namespace gamemath {

/// Saves and restores one world. It keeps the last snapshot that went either way, so that scenery which has
/// not changed since costs a copy to save and a comparison to restore.
class Snapshots {
 public:
  Snapshots(World& world, ContactTracker& tracker) : world_(world), tracker_(tracker), reader_(world) {}

  /// The bytes last until the next call.
  const Buffer<std::uint8_t>& save() {
    writeSnapshot(world_, tracker_, last_, next_);
    std::swap(last_, next_);
    return last_.bytes;
  }

  /// Fails, with the world unchanged, if these are not a sound snapshot.
  void restore(Bytes bytes, PolygonBuilder& builder) {
    std::ranges::copy(bytes, next_.bytes.renew(bytes.size()));
    reader_.restore(tracker_, builder, last_, next_);
    std::swap(last_, next_);
  }

 private:
  World& world_;
  ContactTracker& tracker_;
  SnapshotReader reader_;
  Image last_;
  Image next_;
};

}  // namespace gamemath
