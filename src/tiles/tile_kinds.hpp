#pragma once

#include "shapes/polygon_builder.hpp"
#include "tiles/tile_map_definition.hpp"

namespace gamemath {

/// What a cell holds, as bits, so that a block of cells holds the OR of theirs.
using Contents = std::uint8_t;

namespace contents {

/// It fills its cell, and blocks from every side.
constexpr Contents kSolid = 1;
/// It fills its cell, and is one-way.
constexpr Contents kPlatform = 2;
/// A slope or other shapes.
constexpr Contents kShaped = 4;
constexpr Contents kShapedOneWay = 8;
/// Its shapes reach outside the cell.
constexpr Contents kOverhang = 16;
/// Anything but kSolid. A block without this bit is rock all through.
constexpr Contents kGap = 32;

constexpr Contents kFull = kSolid | kPlatform;
constexpr Contents kTwoWay = kSolid | kShaped;
constexpr Contents kOneWay = kPlatform | kShapedOneWay;
constexpr Contents kAnything = kTwoWay | kOneWay;

}  // namespace contents

/// Turns a tile as Tiled saves it into shapes. Each kind is prepared once in all eight of its flips.
class TileKinds {
 public:
  /// One shape of a tile, from the cell's top-left corner.
  struct Part {
    Shape shape;
    Aabb bounds;
  };

  void define(const TileMapDefinition& definition, PolygonBuilder& builder);

  [[nodiscard]] Contents contentsOf(std::uint32_t tile) const { return variantOf(tile).contents; }
  /// For a tile that is shaped.
  [[nodiscard]] std::span<const Part> partsOf(std::uint32_t tile) const {
    const Variant& variant = variantOf(tile);
    return {parts_.data() + variant.firstPart, std::size_t(variant.partCount)};
  }

  /// Counts one more or one fewer of a tile on the map.
  void place(std::uint32_t tile, int change);
  /// How far any tile on the map reaches past its cell: `min` to the left and up, as negative numbers.
  [[nodiscard]] const Aabb& overhang() const { return overhang_; }
  /// The same for any kind, placed or not.
  [[nodiscard]] const Aabb& widestOverhang() const { return widestOverhang_; }
  /// The largest number that goes into any shape, which limits its rounding error.
  [[nodiscard]] double magnitude() const { return magnitude_; }

 private:
  /// A kind in one of its flips.
  struct Variant {
    Contents contents = contents::kGap;
    int firstPart = 0;
    int partCount = 0;
    /// How many of it are on the map. Only those that overhang are counted.
    int placed = 0;
    Aabb overhang{{}, {}};
  };
  struct Entry {
    std::uint32_t tile;
    int firstVariant;
    /// 0 for a kind that flips do not change, which has one variant.
    std::uint32_t flipMask;
  };

  [[nodiscard]] const Variant& variantOf(std::uint32_t tile) const;
  /// Returns where the prepared polygon is in `polygons_`.
  int keep(std::span<const Vec2> outline, PolygonBuilder& builder);
  void addPart(const Shape& shape, int polygon);
  void addSlope(const TileKind& kind, Vec2 tileSize, PolygonBuilder& builder);
  void addShapes(const TileKind& kind, std::span<const TileShape> shapes, const Vec2* points,
                 PolygonBuilder& builder);
  /// Finds a variant's bounds and contents, once the polygons have stopped moving.
  void finish(Variant& variant, Vec2 tileSize);

  Buffer<Entry> entries_;
  Buffer<Variant> variants_;
  Buffer<Part> parts_;
  Block polygons_;
  /// For each part, where its polygon is, or -1.
  Buffer<int> polygonOffsets_;
  Buffer<Vec2> mirroredOutline_;
  Aabb overhang_{{}, {}};
  Aabb widestOverhang_{{}, {}};
  double magnitude_ = 0;
};

}  // namespace gamemath
