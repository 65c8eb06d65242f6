#pragma once

#include "world/snapshot/bytes.hpp"
#include "world/world.hpp"

namespace gamemath {

/// "GMWS", as the first four bytes of a snapshot.
constexpr std::uint32_t kSnapshotMagic = 0x53574D47;
constexpr std::uint32_t kSnapshotVersion = 1;

static_assert(World::kPageSlots == 64, "a page's slots are the bits of one number in the format");

/// A snapshot's bytes, and where the scenery is in them. Each part of that is noted with the revision that
/// it had in the world. While the world still has that revision, the bytes still describe it.
struct Image {
  struct Part {
    int offset = 0;
    int size = 0;
    std::uint32_t checksums = 0;
    std::uint64_t revision = 0;
  };
  /// The static bodies, other than maps, of one page of slots.
  struct Page : Part {
    /// A bit for each of their slots.
    std::uint64_t slots = 0;
  };
  struct Map : Part {
    int slot = 0;
  };

  Buffer<std::uint8_t> bytes;
  Buffer<Page> pages;
  /// By rising slot.
  Buffer<Map> maps;

  [[nodiscard]] Sections sectionsOf(const Part& part) const {
    return {Bytes(bytes).subspan(part.offset, part.size), part.checksums};
  }

  /// Null unless it is as the world has it now.
  [[nodiscard]] const Page* currentPage(const World& world, int page) const {
    return page < pages.size() && pages[page].revision == world.revisionOf(page) ? &pages[page] : nullptr;
  }
  [[nodiscard]] const Map* currentMap(const TileMap& map, int slot) const {
    const Map* found = std::ranges::lower_bound(maps, slot, {}, &Map::slot);
    return found != maps.end() && found->revision == map.revision() ? found : nullptr;
  }
};

}  // namespace gamemath
