#pragma once

#include <cstdint>

#include "shapes/shape.hpp"

namespace gamemath {

struct ShapeDescription;

constexpr int kMaxTiles = 1 << 26;
/// Kinds that are slopes or have shapes, and the shapes of them all.
constexpr int kMaxShapedKinds = 1 << 16;
constexpr int kMaxTileShapes = 1 << 18;

/// The part of a tile that names its kind. Tiled keeps its flips in the bits above.
constexpr std::uint32_t kTileNumberBits = 0x0FFFFFFF;

enum class TileForm : std::uint8_t { Empty, Full, Slope, Shapes };

/// What the tiles of one number are. Fields that the form does not use are 0.
struct TileKind {
  /// Without flips. 0 stands for every number that no other kind has.
  std::uint32_t tile = 0;
  TileForm form = TileForm::Full;
  bool oneWay = false;
  /// A slope's heights, from 0 to 1, measured from the tile's bottom.
  double left = 0;
  double right = 0;
  /// How many of the definition's shapes are this kind's. They follow those of the kinds before it.
  int shapeCount = 0;
  /// The tile's picture, inside which its shapes are flipped, from the cell's top-left corner.
  Vec2 frameCorner;
  Vec2 frameSize;

  friend bool operator==(const TileKind&, const TileKind&) = default;
};

/// A shape of a kind, from the cell's top-left corner.
struct TileShape {
  /// Its `polygon` is null.
  Shape shape;
  /// How many of the definition's points are a polygon's outline. They follow those of the shapes before it.
  int pointCount = 0;
};

/// All that a tile map is made from, as plain data.
struct TileMapDefinition {
  /// In reading order, as they were given.
  Buffer<std::uint32_t> tiles;
  int columns = 0;
  Vec2 tileSize;
  /// By rising `tile`, so the first is the default kind.
  Buffer<TileKind> kinds;
  Buffer<TileShape> shapes;
  Buffer<Vec2> points;

  /// Appends a shape for the last kind.
  void addShape(const Shape& shape);
  /// Appends kinds, and the shapes that they count.
  void addKinds(std::span<const TileKind> added, std::span<const ShapeDescription> theirShapes);
};

}  // namespace gamemath
