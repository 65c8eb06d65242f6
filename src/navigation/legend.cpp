#include "navigation/legend.hpp"

#include <functional>

#include "shapes/core_ring.hpp"
#include "support/sort.hpp"

namespace gamemath::navigation {
namespace {

// Tiled's flips, in the order that they are applied.
constexpr std::uint32_t kDiagonalFlip = 1U << 29;
constexpr std::uint32_t kHorizontalFlip = 1U << 31;
constexpr std::uint32_t kVerticalFlip = 1U << 30;

/// Editors often give a plain block a rectangle of its own.
bool isWholeTile(const TileKind& kind, std::span<const KindShape> shapes, Vec2 tileSize) {
  if (kind.form == TileForm::Slope) return kind.left == 1 && kind.right == 1;
  const ShapeDescription& first = shapes[0].shape;
  return shapes.size() == 1 && first.kind == Shape::Kind::Rectangle && first.radius == 0 &&
         first.position == Vec2{} && first.size == tileSize && kind.frameCorner == Vec2{} &&
         kind.frameSize == tileSize;
}

}  // namespace

void Legend::define(const LegendDefinition& definition, Vec2 tileSize, std::span<const double> factors) {
  factors_.clear();
  factors_.append(factors);
  if (factors.empty()) {
    factors_.push(kBlocks);
    factors_.push(1);
    for (const TileCost& cost : definition.costs) {
      if (cost.factor > 1) factors_.push(cost.factor);
    }
    heapSort(factors_, std::less<>());
    factors_.resize(std::unique(factors_.begin(), factors_.end()) - factors_.begin());
  }
  assert(factors_.size() <= kShapedGrade);
  defineOutlines(definition, tileSize);

  const auto gradeFor = [&](std::uint32_t number, double factor) {
    if (factor == kBlocks && !outlinesNamed(number).empty()) return kShapedGrade;
    return static_cast<Grade>(std::ranges::lower_bound(factors_, factor) - factors_.begin());
  };
  otherGrade_ = gradeFor(0, definition.othersBlock ? kBlocks : 1);
  common_.fill(otherGrade_);
  rare_.clear();
  for (const TileCost& cost : definition.costs) {
    const auto number = static_cast<std::uint32_t>(truncate(cost.tile));
    const Grade grade = gradeFor(number, cost.factor);
    if (number < common_.size())
      common_[number] = grade;
    else
      rare_.push({number, grade});
  }
}

void Legend::defineOutlines(const LegendDefinition& definition, Vec2 tileSize) {
  outlines_.clear();
  points_.clear();
  std::span shapes = definition.shapes;
  std::span points = definition.points;
  for (const TileKind& kind : definition.kinds) {
    const std::span own = shapes.first(kind.shapeCount);
    shapes = shapes.subspan(kind.shapeCount);
    if (isWholeTile(kind, own, tileSize)) continue;
    if (kind.form == TileForm::Slope) {
      // It is flipped in the unit square, so that it stretches with a cell that is not square.
      outlines_.push(
          {kind.tile, points_.size(), kind.left + kind.right > 0 ? 4 : 0, 0, {}, {1, 1}, tileSize});
      points_.append(std::array<Vec2, 4>{{{0, 1}, {0, 1 - kind.left}, {1, 1 - kind.right}, {1, 1}}});
    }
    for (const auto& [description, turn, pointCount] : own) {
      const Shape shape = description.shapeTurnedBy(turn);
      if (shape.kind == Shape::Kind::Polygon) {
        ring_.clear();
        ring_.append(points.first(pointCount));
        points = points.subspan(pointCount);
        for (Vec2& point : ring_) point = shape.position + rotate(point, shape.turn);
      } else {
        traceCore(shape, ring_);
      }
      outlines_.push(
          {kind.tile, points_.size(), ring_.size(), shape.radius, kind.frameCorner, kind.frameSize, {1, 1}});
      points_.append(ring_);
    }
  }
}

Grade Legend::lookUp(std::uint32_t number) const {
  const Entry* entry = std::ranges::lower_bound(rare_, number, {}, &Entry::tile);
  return entry != rare_.end() && entry->tile == number ? entry->grade : otherGrade_;
}

std::span<const Legend::Outline> Legend::outlinesNamed(std::uint32_t number) const {
  const Outline* first = std::ranges::lower_bound(outlines_, number, {}, &Outline::tile);
  const Outline* end = first;
  while (end != outlines_.end() && end->tile == number) ++end;
  return {first, end};
}

std::span<const Legend::Outline> Legend::outlinesOf(std::uint32_t tile) const {
  const std::span own = outlinesNamed(tile & kTileNumberBits);
  return own.empty() ? outlinesNamed(0) : own;
}

void Legend::trace(const Outline& outline, std::uint32_t tile, Vec2 corner, Buffer<Vec2>& ring) const {
  ring.clear();
  for (int k = 0; k < outline.count; ++k) {
    Vec2 frame = outline.frameCorner;
    Vec2 size = outline.frameSize;
    Vec2 point = points_[outline.first + k] - frame;
    if ((tile & kDiagonalFlip) != 0) {
      // The frame keeps its bottom-left corner.
      frame.y += size.y - size.x;
      std::swap(point.x, point.y);
      std::swap(size.x, size.y);
    }
    if ((tile & kHorizontalFlip) != 0) point.x = size.x - point.x;
    if ((tile & kVerticalFlip) != 0) point.y = size.y - point.y;
    point = frame + point;
    ring.push(corner + Vec2{point.x * outline.scale.x, point.y * outline.scale.y});
  }
}

}  // namespace gamemath::navigation
