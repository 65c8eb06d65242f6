#include "set_queries/disc_chains.hpp"

#include "columns/row_quad.hpp"
#include "shapes/rounded_boxes.hpp"
#include "shapes/row_shapes.hpp"

namespace gamemath {
namespace {

constexpr int kShortestChain = 3;
/// For each row and each asker, and in all.
constexpr double kDiscsPerRow = 16;
constexpr double kMostDiscs = 1 << 22;

}  // namespace

// Discs that are smaller than the gaps between askers would cost more to sort than they save in tests.
bool DiscChains::cover(const Set& shapes, const Set& circles, Layers layers, double spacing, int askers) {
  const double count = circles.count;
  const double leastRadius = spacing * std::sqrt(count / askers) / 2;
  const double longest =
      lesser(2 * std::sqrt(askers), lesser(kDiscsPerRow * (count + askers), kMostDiscs) / count);
  const auto piecesOf = [&](int row) {
    const double radius = circles.width[row];
    if (!(radius >= kShortestChain * leastRadius && radius < kGreatestFloatLength)) return 0;
    const double halfWidth = shapes.kind == Set::Kind::Box
                                 ? lesser(std::abs(shapes.width[row]), std::abs(shapes.height[row])) / 2
                                 : shapes.radius[row];
    return truncate(lesser(radius / greater(leastRadius, halfWidth), longest));
  };
  int row = 0;
  while (row < circles.count && piecesOf(row) < kShortestChain) ++row;
  if (row == circles.count) return false;

  for (auto* column : {&x_, &y_, &radii_}) column->clear();
  rows_.clear();
  bands_.assign(circles.count, {});
  for (row = 0; row < circles.count; ++row) {
    if (!circles.isUsable(row) || !canMeet(layers, circles.layersOf(row))) continue;
    const int pieces = piecesOf(row);
    if (pieces < kShortestChain) {
      add(row, circles.positionOf(row), circles.width[row]);
      continue;
    }
    const RoundedBox box = roundedBoxOf(shapeOf(shapes, row));
    const double halfPiece = largestPart(box.half) / pieces;
    const Band& band = bands_[row] = Band::along(box);
    const double radius =
        length({halfPiece, lesser(box.half.x, box.half.y)}) + (box.radius + box.roundingError().margin());
    for (int k = 1 - pieces; k < pieces; k += 2) add(row, band.centre + band.axis * (k * halfPiece), radius);
  }
  return true;
}

void DiscChains::add(int row, Vec2 centre, double radius) {
  x_.push(centre.x);
  y_.push(centre.y);
  radii_.push(radius);
  rows_.push(row);
}

Set DiscChains::discs() {
  const auto padded = [](Buffer<double>& column) {
    while (column.size() % 4 != 0) column.push(0);
    return Column::of(column.data());
  };
  return {.count = rows_.size(),
          .round = true,
          .x = padded(x_),
          .y = padded(y_),
          .width = padded(radii_),
          .layer = Column::of(kAllLayers)};
}

}  // namespace gamemath
