#pragma once

#include "tiles/tile_search.hpp"

namespace gamemath {

/// Spares a search the ground that is only in a shape's bounds, as beside a long slanted segment.
class OutsideShape final : public Occluder {
 public:
  explicit OutsideShape(const Shape& shape) : shape_(shape), margin_(shape.roundingError().margin()) {}
  bool hides(const Aabb& box) override;

 private:
  const Shape& shape_;
  double margin_;
};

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
