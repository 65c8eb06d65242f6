#include "world/snapshot/writer.hpp"

#include "world/snapshot/body_record.hpp"
#include "world/snapshot/contact_record.hpp"
#include "world/snapshot/map_record.hpp"

namespace gamemath {
namespace {

/// Calls `visit` for each body of a page whose slot has its bit in `slots`.
template <class Visit>
void forBodies(const BodyStore& store, int page, std::uint64_t slots, Visit visit) {
  for (; slots != 0; slots &= slots - 1) {
    const int slot = page * World::kPageSlots + std::countr_zero(slots);
    if (slot >= store.slots()) return;
    if (store[slot].id != 0) visit(store[slot], slot);
  }
}

/// Writes sections, and tells where they went.
template <class Write>
Image::Part writePart(ByteWriter& out, std::uint64_t revision, Write write) {
  const int offset = out.size();
  const std::uint32_t checksums = out.checksums();
  write();
  return {offset, out.size() - offset, out.checksums() - checksums, revision};
}

Image::Page writePage(ByteWriter& out, World& world, int page, const Image& last) {
  std::uint64_t slots = 0;
  const Image::Part part = writePart(out, world.revisionOf(page), [&] {
    if (const Image::Page* known = last.currentPage(world, page)) {
      slots = known->slots;
      return out.putSections(last.sectionsOf(*known));
    }
    forBodies(world.store(), page, UINT64_MAX, [&](const Body& body, int slot) {
      slots |= std::uint64_t{body.traits.isStatic && body.map == nullptr} << slot % World::kPageSlots;
    });
    out.beginSection();
    out.put(slots);
    forBodies(world.store(), page, slots, [&](const Body& body, int) { writeBody(out, body); });
    out.endSection();
  });
  return {part, slots};
}

Image::Map writeMap(ByteWriter& out, const TileMap& map, int slot, const Image& last) {
  const Image::Part part = writePart(out, map.revision(), [&] {
    if (const Image::Map* known = last.currentMap(map, slot)) return out.putSections(last.sectionsOf(*known));
    out.beginSection();
    writeMapLayout(out, map.definition());
    out.endSection();
    out.beginSection();
    writeTiles(out, map.definition().tiles);
    out.endSection();
  });
  return {part, slot};
}

}  // namespace

void writeSnapshot(World& world, const ContactTracker& tracker, const Image& last, Image& image) {
  const BodyStore& store = world.store();
  image.pages.clear();
  image.maps.clear();
  ByteWriter out(image.bytes);
  out.put(kSnapshotMagic, kSnapshotVersion);

  out.beginSection();
  out.put(std::int32_t{store.slots()}, std::int32_t{store.slots() - store.size()});
  out.putBytes(bytesOf(store.freeIds().data(), store.slots() - store.size()));
  out.endSection();

  for (int page = 0; page < World::pagesFor(store.slots()); ++page)
    image.pages.push(writePage(out, world, page, last));

  out.beginSection();
  for (int page = 0; page < image.pages.size(); ++page) {
    forBodies(store, page, ~image.pages[page].slots, [&](const Body& body, int slot) {
      writeBody(out, body);
      if (body.map != nullptr) image.maps.push({{}, slot});
    });
  }
  out.endSection();

  for (Image::Map& map : image.maps) map = writeMap(out, *store[map.slot].map, map.slot, last);

  out.beginSection();
  writeContacts(out, tracker);
  out.endSection();
  out.put(out.checksums());
}

}  // namespace gamemath
