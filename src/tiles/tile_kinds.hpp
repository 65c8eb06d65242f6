#pragma once

#include <cstdint>

#include "shapes/polygon_builder.hpp"

namespace gamemath {

/// What a tile is, once its number and flips are looked up. Slopes follow, eight flips to each.
using TileCode = std::uint16_t;
constexpr TileCode kEmptyTile = 0;
constexpr TileCode kSolidTile = 1;
constexpr TileCode kOneWayTile = 2;
constexpr TileCode kFirstSlope = 3;

/// Doubles, as js/tile-maps.js sends them.
struct TileKind {
  double tile = 0;
  /// One of the four codes above.
  double code = 0;
  /// A slope's heights, from the tile's bottom.
  double left = 0;
  double right = 0;
};

/// Turns tiles as Tiled saves them into codes, and keeps the outlines of the slopes.
class TileKinds {
 public:
  /// `kinds` is in order of tile, and has at most 4,096 slopes.
  void define(std::span<const TileKind> kinds, Vec2 tileSize, PolygonBuilder& builder);

  [[nodiscard]] TileCode codeOf(std::uint32_t tile) const;

  /// Relative to the tile's top-left corner.
  [[nodiscard]] const Polygon* slopeOf(TileCode code) const {
    return reinterpret_cast<const Polygon*>(&slopes_[slopeOffsets_[code - kFirstSlope]]);
  }

 private:
  struct Entry {
    std::uint32_t tile;
    TileCode code;
  };

  Buffer<Entry> entries_;
  Block slopes_;
  Buffer<int> slopeOffsets_;
};

}  // namespace gamemath
