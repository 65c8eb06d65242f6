#include "tiles/tile_kinds.hpp"

#include "math/transform.hpp"
#include "support/assert.hpp"

namespace gamemath {
namespace {

// Tiled's flips are a tile's top three bits, and are applied in this order.
constexpr int kFirstFlipBit = 29;
constexpr int kDiagonal = 1;
constexpr int kHorizontal = 4;
constexpr int kVertical = 2;
constexpr int kFlips = 8;

/// The flips of a picture within its frame. The diagonal one swaps the frame's width and height, and Tiled
/// keeps its bottom-left corner where it was.
Mat2D matrixOf(int flips, Vec2 corner, Vec2 size) {
  Mat2D matrix;
  if ((flips & kDiagonal) != 0) {
    const double top = corner.y + (size.y - size.x);
    matrix = {0, 1, 1, 0, corner.x - corner.y, top - corner.x};
    corner.y = top;
    size = {size.y, size.x};
  }
  if ((flips & kHorizontal) != 0) matrix = Mat2D{-1, 0, 0, 1, 2 * corner.x + size.x, 0} * matrix;
  if ((flips & kVertical) != 0) matrix = Mat2D{1, 0, 0, -1, 0, 2 * corner.y + size.y} * matrix;
  return matrix;
}

/// Flips change no length, so unlike `transformed` this keeps every size exact. Under a mirroring matrix, a
/// polygon needs its outline mirrored in y too.
Shape flipped(Shape shape, const Mat2D& flip) {
  shape.position = flip.apply(shape.position);
  switch (shape.kind) {
    case Shape::Kind::Circle:
      break;
    case Shape::Kind::Rectangle:
      shape.size = flip.applyLinear(shape.size);
      shape.position = shape.position + lesser(shape.size, Vec2{});
      shape.size = greater(shape.size, -shape.size);
      break;
    case Shape::Kind::Capsule:
      shape.size = flip.applyLinear(shape.size);
      break;
    case Shape::Kind::Box:
    case Shape::Kind::Polygon:
      shape.turn = flip.applyLinear(shape.turn);
      break;
  }
  return shape;
}

Contents fullContents(bool oneWay) {
  return oneWay ? contents::kPlatform | contents::kGap : contents::kSolid;
}
Contents shapedContents(bool oneWay) {
  return (oneWay ? contents::kShapedOneWay : contents::kShaped) | contents::kGap;
}

}  // namespace

int TileKinds::keep(std::span<const Vec2> outline, PolygonBuilder& builder) {
  return appendTo(polygons_, builder.fromOutline(outline)).offset;
}

void TileKinds::addPart(const Shape& shape, int polygon) {
  parts_.push({shape});
  polygonOffsets_.push(polygon);
}

/// A slope is flipped in the unit square, so that it stretches with a cell that is not square.
void TileKinds::addSlope(const TileKind& kind, Vec2 tileSize, PolygonBuilder& builder) {
  for (int flips = 0; flips < kFlips; ++flips) {
    std::array<Vec2, 4> outline{{{0, 1}, {0, 1 - kind.left}, {1, 1 - kind.right}, {1, 1}}};
    const Mat2D flip = matrixOf(flips, {}, {1, 1});
    for (Vec2& point : outline) {
      const Vec2 unit = flip.apply(point);
      point = {unit.x * tileSize.x, unit.y * tileSize.y};
    }
    variants_.push({shapedContents(kind.oneWay), parts_.size(), 1});
    addPart({.kind = Shape::Kind::Polygon}, keep(outline, builder));
  }
}

/// Four of the flips are turns of a polygon, and four are turns of its mirror image, so two are prepared.
void TileKinds::addShapes(const TileKind& kind, std::span<const TileShape> shapes, const Vec2* points,
                          PolygonBuilder& builder) {
  const int first = parts_.size();
  for (int flips = 0; flips < kFlips; ++flips) {
    const Mat2D flip = matrixOf(flips, kind.frameCorner, kind.frameSize);
    const bool mirrors = flip.determinant() < 0;
    const Vec2* point = points;
    variants_.push({shapedContents(kind.oneWay), parts_.size(), kind.shapeCount});
    for (int k = 0; k < kind.shapeCount; ++k) {
      const std::span outline(point, shapes[k].pointCount);
      point += outline.size();
      int polygon = -1;
      if (flips > kDiagonal) {
        polygon = polygonOffsets_[first + (mirrors ? kind.shapeCount : 0) + k];
      } else if (!outline.empty()) {
        std::ranges::transform(outline, mirroredOutline_.renew(outline.size()),
                               [](Vec2 from) { return Vec2{from.x, -from.y}; });
        polygon = mirrors ? keep(mirroredOutline_, builder) : keep(outline, builder);
      }
      addPart(flipped(shapes[k].shape, flip), polygon);
    }
  }
}

void TileKinds::finish(Variant& variant, Vec2 tileSize) {
  const Aabb cell = Aabb{{}, tileSize}.grown(RoundingError{0, largestPart(tileSize)}.bound());
  for (int index = variant.firstPart; index < variant.firstPart + variant.partCount; ++index) {
    Part& part = parts_[index];
    const int offset = polygonOffsets_[index];
    if (offset >= 0) part.shape.polygon = reinterpret_cast<const Polygon*>(&polygons_[offset]);
    part.bounds = bounds(part.shape);
    const RoundingError error = part.shape.roundingError();
    magnitude_ = greater(magnitude_, error.coordinate + error.extent);
    if (!holds(cell, part.bounds)) {
      variant.contents |= contents::kOverhang;
      variant.overhang.include({part.bounds.min, part.bounds.max - tileSize});
      widestOverhang_.include(variant.overhang);
    }
    // Editors often give a plain block a rectangle of its own, and it deserves the fast paths.
    if (variant.partCount == 1 && part.shape.kind == Shape::Kind::Rectangle && part.shape.radius == 0 &&
        part.bounds == Aabb{{}, tileSize})
      variant.contents = fullContents((variant.contents & contents::kOneWay) != 0);
  }
}

void TileKinds::define(const TileMapDefinition& definition, PolygonBuilder& builder) {
  assert(entries_.empty() && !definition.kinds.empty() && definition.kinds[0].tile == 0);
  const TileShape* shape = definition.shapes.data();
  const Vec2* points = definition.points.data();
  variants_.push({});
  for (const TileKind& kind : definition.kinds) {
    assert(entries_.empty() || entries_.back().tile < kind.tile);
    const int first = variants_.size();
    if (kind.form == TileForm::Slope && kind.left + kind.right > 0) {
      addSlope(kind, definition.tileSize, builder);
    } else if (kind.shapeCount > 0) {
      addShapes(kind, {shape, std::size_t(kind.shapeCount)}, points, builder);
      for (int k = 0; k < kind.shapeCount; ++k) points += shape++->pointCount;
    } else {
      variants_.push({kind.form == TileForm::Full ? fullContents(kind.oneWay) : contents::kGap});
    }
    entries_.push({kind.tile, first, static_cast<std::uint32_t>(variants_.size() - first - 1)});
  }
  assert(shape == definition.shapes.end() && points == definition.points.end());
  for (Variant& variant : variants_) finish(variant, definition.tileSize);
}

void TileKinds::place(std::uint32_t tile, int change) {
  Variant& variant = variants_[static_cast<int>(&variantOf(tile) - variants_.data())];
  if ((variant.contents & contents::kOverhang) == 0) return;
  variant.placed += change;
  if (variant.placed > 0) return overhang_.include(variant.overhang);
  overhang_ = {{}, {}};
  for (const Variant& other : variants_) {
    if (other.placed > 0) overhang_.include(other.overhang);
  }
}

const TileKinds::Variant& TileKinds::variantOf(std::uint32_t tile) const {
  const std::uint32_t number = tile & kTileNumberBits;
  if (number == 0) return variants_[0];
  const Entry* entry = std::ranges::lower_bound(entries_, number, {}, &Entry::tile);
  if (entry == entries_.end() || entry->tile != number) entry = entries_.begin();
  return variants_[entry->firstVariant + static_cast<int>((tile >> kFirstFlipBit) & entry->flipMask)];
}

}  // namespace gamemath
