// The bytes may come from anyone, so a right checksum proves nothing about them. Three rules keep them
// harmless. Every number is held to the range that the public calls could have given it. Memory is set
// aside only for what the bytes that are left could fill. And nothing derived is read: polygons, maps and
// trees are built again by the code that builds them for a game.

#include "world/snapshot/reader.hpp"

#include "world/snapshot/body_record.hpp"
#include "world/snapshot/contact_record.hpp"
#include "world/snapshot/map_record.hpp"

namespace gamemath {
namespace failures {

constexpr Failure kNotSnapshot{
    "snapshot.bytes is damaged, or is not from World.save: it does not begin with GMWS"};
constexpr Failure kNewerSnapshot{
    "snapshot.bytes has format version {subject}, and this release reads up to {value}; upgrade "
    "gamemath-wasm"};

}  // namespace failures

namespace {

/// Setting one tile takes about as long as building this many into a new map.
constexpr int kTilesPerEdit = 16;
constexpr int kTilesCompared = 64;

void readHeader(ByteReader& in) {
  if (in.take<std::uint32_t>() != kSnapshotMagic) fail(failures::kNotSnapshot);
  const auto version = in.take<std::uint32_t>();
  if (version > kSnapshotVersion) fail(failures::kNewerSnapshot, version, kSnapshotVersion);
  expect(version > 0);
}

/// Reads sections of `image`, and tells where they were.
template <class Read>
Image::Part readPart(ByteReader& in, const Image& image, Read read) {
  const Bytes before = in.rest();
  const std::uint32_t checksums = in.checksums();
  read();
  return {static_cast<int>(before.data() - image.bytes.data()),
          static_cast<int>(before.size() - in.rest().size()), in.checksums() - checksums};
}

}  // namespace

void SnapshotReader::discard() {
  for (const Body& body : changes_.bodies) world_.polygons().release(body.shape.polygon);
  for (const TileMap* map : newMaps_) delete map;
  changes_.bodies.clear();
  newMaps_.clear();
  mapBodies_.clear();
  edits_.clear();
  claimed_.clear();
  claims_ = 0;
}

void SnapshotReader::claim(int id) {
  const int slot = BodyStore::slotOf(id);
  const std::uint64_t bit = std::uint64_t{1} << slot % World::kPageSlots;
  expect(id > 0 && slot < changes_.slots && (claimed_[slot / World::kPageSlots] & bit) == 0);
  claimed_[slot / World::kPageSlots] |= bit;
  ++claims_;
}

void SnapshotReader::readSlots(ByteReader in) {
  changes_.slots = in.take<std::int32_t>();
  const int free = in.takeCount(sizeof(std::int32_t));
  in.takeInto(changes_.freeIds, free);
  expect(in.atEnd() && free <= changes_.slots && changes_.slots <= BodyStore::kSlots &&
         changes_.slots - free <= kMaxBodies);
}

bool SnapshotReader::addBody(ByteReader& in) {
  changes_.bodies.reserve(changes_.bodies.size() + 1);
  const ReadBody read = readBody(in, world_, *builder_, points_);
  changes_.bodies.push(read.body);
  return read.isMap;
}

/// Returns the bits of its slots.
std::uint64_t SnapshotReader::readPage(ByteReader& in, int page, const Image& last) {
  const Image::Page* known = last.currentPage(world_, page);
  if (known != nullptr && in.skip(last.sectionsOf(*known))) return known->slots;
  ByteReader bodies = in.takeSection();
  const auto slots = bodies.take<std::uint64_t>();
  for (std::uint64_t rest = slots; rest != 0; rest &= rest - 1) {
    expect(!addBody(bodies));
    Body& body = changes_.bodies.back();
    expect(BodyStore::slotOf(body.id) == page * World::kPageSlots + std::countr_zero(rest));
    body.traits.isStatic = true;
  }
  expect(bodies.atEnd());
  return slots;
}

void SnapshotReader::readOtherBodies(ByteReader in) {
  for (int lastSlot = -1; !in.atEnd();) {
    if (addBody(in)) mapBodies_.push(changes_.bodies.size() - 1);
    const int id = changes_.bodies.back().id;
    expect(std::exchange(lastSlot, BodyStore::slotOf(id)) < BodyStore::slotOf(id));
    claim(id);
  }
}

/// Plans how to turn a map into the one just read. Returns false if a new map is needed, or is quicker.
bool SnapshotReader::planEdits(int slot, const TileMap& map, Bytes layout) {
  ByteWriter present(layout_);
  writeMapLayout(present, map.definition());
  if (!areSame(layout_, layout)) return false;
  const std::uint32_t* from = map.definition().tiles.data();
  const std::uint32_t* to = definition_.tiles.data();
  const int count = definition_.tiles.size();
  const int before = edits_.size();
  for (int first = 0; first < count; first += kTilesCompared) {
    const int size = std::min(kTilesCompared, count - first);
    if (areSame(bytesOf(from + first, size), bytesOf(to + first, size))) continue;
    for (int index = first; index < first + size; ++index) {
      if (from[index] != to[index]) edits_.push({slot, index, to[index]});
    }
    if (edits_.size() - before > count / kTilesPerEdit + kTilesCompared) {
      edits_.resize(before);
      return false;
    }
  }
  return true;
}

TileMap* SnapshotReader::readMap(ByteReader& in, int slot, const Image& last) {
  TileMap* present = slot < world_.store().slots() ? world_.store()[slot].map : nullptr;
  const Image::Map* known = present != nullptr ? last.currentMap(*present, slot) : nullptr;
  if (known != nullptr && in.skip(last.sectionsOf(*known))) return present;
  const ByteReader layout = in.takeSection();
  const int count = readMapLayout(layout, definition_);
  readTiles(in.takeSection(), count, definition_.tiles);
  if (present != nullptr && planEdits(slot, *present, layout.rest())) return present;
  newMaps_.reserve(newMaps_.size() + 1);
  newMaps_.push(new TileMap);
  newMaps_.back()->fill(definition_, *builder_);
  return newMaps_.back();
}

void SnapshotReader::apply(Image& image) {
  world_.apply(changes_);
  newMaps_.clear();
  for (const auto& [slot, index, tile] : edits_) {
    const Body& body = world_.store()[slot];
    world_.setTile(body.id, index % body.map->columns(), index / body.map->columns(), tile);
  }
  for (int page = 0; page < image.pages.size(); ++page) image.pages[page].revision = world_.revisionOf(page);
  for (Image::Map& map : image.maps) map.revision = world_.store()[map.slot].map->revision();
}

void SnapshotReader::restore(ContactTracker& tracker, PolygonBuilder& builder, const Image& last,
                             Image& image) {
  discard();
  builder_ = &builder;
  image.pages.clear();
  image.maps.clear();
  ByteReader in(image.bytes);
  readHeader(in);
  readSlots(in.takeSection());

  for (int page = 0; page < World::pagesFor(changes_.slots); ++page) {
    std::uint64_t slots = 0;
    const Image::Part part = readPart(in, image, [&] { slots = readPage(in, page, last); });
    expect(page * World::kPageSlots + std::bit_width(slots) <= changes_.slots);
    image.pages.push({part, slots});
    claimed_.push(slots);
    claims_ += std::popcount(slots);
  }
  readOtherBodies(in.takeSection());
  for (const int id : changes_.freeIds) claim(id);
  expect(claims_ == changes_.slots);

  for (const int index : mapBodies_) {
    Body& body = changes_.bodies[index];
    const int slot = BodyStore::slotOf(body.id);
    image.maps.push({readPart(in, image, [&] { body.map = readMap(in, slot, last); }), slot});
    body.shape = areaOf(*body.map, body.shape.position);
    body.traits.isStatic = true;
  }
  readContacts(in.takeSection(), changes_.slots, tracker.draft());
  expect(in.take<std::uint32_t>() == in.checksums() && in.atEnd());

  apply(image);
  tracker.publish();
}

}  // namespace gamemath
