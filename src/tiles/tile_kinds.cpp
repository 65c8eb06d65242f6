#include "tiles/tile_kinds.hpp"

namespace gamemath {
namespace {

constexpr std::uint32_t kTileNumber = 0x0FFFFFFF;
constexpr int kFirstFlipBit = 29;

/// Tiled's three flips, in its order, on a point of the unit square.
Vec2 flipped(Vec2 point, int flips) {
  if ((flips & 1) != 0) point = {point.y, point.x};
  if ((flips & 4) != 0) point.x = 1 - point.x;
  if ((flips & 2) != 0) point.y = 1 - point.y;
  return point;
}

}  // namespace

void TileKinds::define(std::span<const TileKind> kinds, Vec2 tileSize, PolygonBuilder& builder) {
  for (const TileKind& kind : kinds) {
    auto code = static_cast<TileCode>(kind.code);
    if (code == kFirstSlope) code = kind.left + kind.right > 0 ? code + slopeOffsets_.size() : kEmptyTile;
    entries_.push({static_cast<std::uint32_t>(kind.tile), code});
    for (int flips = 0; flips < 8 && code >= kFirstSlope; ++flips) {
      std::array<Vec2, 4> outline{{{0, 1}, {0, 1 - kind.left}, {1, 1 - kind.right}, {1, 1}}};
      for (Vec2& point : outline) {
        const Vec2 unit = flipped(point, flips);
        point = {unit.x * tileSize.x, unit.y * tileSize.y};
      }
      slopeOffsets_.push(appendTo(slopes_, builder.fromOutline(outline)).offset);
    }
  }
}

TileCode TileKinds::codeOf(std::uint32_t tile) const {
  const std::uint32_t number = tile & kTileNumber;
  if (number == 0) return kEmptyTile;
  const Entry* entry = std::ranges::lower_bound(entries_, number, {}, &Entry::tile);
  if (entry == entries_.end() || entry->tile != number) return kSolidTile;
  return entry->code < kFirstSlope ? entry->code : entry->code + (tile >> kFirstFlipBit);
}

}  // namespace gamemath
