#pragma once

#include "shapes/polygon_builder.hpp"
#include "world/contact_tracker.hpp"
#include "world/snapshot/image.hpp"

namespace gamemath {

/// Makes one world the one that a snapshot describes. All is checked and built first, and only then does the
/// world change. What a failure leaves half built stays here until the next call, since no destructor runs.
class SnapshotReader {
 public:
  explicit SnapshotReader(World& world) : world_(world) {}
  SnapshotReader(const SnapshotReader&) = delete;
  SnapshotReader& operator=(const SnapshotReader&) = delete;
  ~SnapshotReader() { discard(); }

  /// Reads the bytes of `image`, and fills in the rest of it. Scenery that has not changed since `last`, and
  /// has the same bytes there, is left alone.
  void restore(ContactTracker& tracker, PolygonBuilder& builder, const Image& last, Image& image);

 private:
  struct TileEdit {
    int slot;
    int index;
    std::uint32_t tile;
  };

  void discard();
  void readSlots(ByteReader in);
  std::uint64_t readPage(ByteReader& in, int page, const Image& last);
  void readOtherBodies(ByteReader in);
  /// Appends a body to the changes, and returns whether it is a tile map.
  bool addBody(ByteReader& in);
  /// Each slot must be accounted for once.
  void claim(int id);
  TileMap* readMap(ByteReader& in, int slot, const Image& last);
  bool planEdits(int slot, const TileMap& map, Bytes layout);
  void apply(Image& image);

  World& world_;
  PolygonBuilder* builder_ = nullptr;
  World::Changes changes_;
  /// A bit for each slot.
  Buffer<std::uint64_t> claimed_;
  int claims_ = 0;
  /// Indices of the changes' bodies.
  Buffer<int> mapBodies_;
  /// Owned until the world takes them.
  Buffer<TileMap*> newMaps_;
  Buffer<TileEdit> edits_;
  TileMapDefinition definition_;
  Buffer<std::uint8_t> layout_;
  Buffer<Vec2> points_;
};

}  // namespace gamemath
