#pragma once

#include "tiles/tile_map.hpp"

namespace gamemath {

/// Lists the tiles that a shape overlaps.
class TileQuery {
 public:
  /// In reading order.
  struct Tiles {
    Buffer<std::int32_t> column;
    Buffer<std::int32_t> row;
  };

  /// They last until the next call.
  const Tiles& overlapping(const TileMap& map, Vec2 origin, const Shape& shape);

 private:
  Buffer<std::uint64_t> cells_;
  Buffer<std::uint64_t> scratch_;
  Tiles tiles_;
};

}  // namespace gamemath
