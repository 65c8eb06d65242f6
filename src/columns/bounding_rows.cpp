#include "columns/bounding_rows.hpp"

#include "math/turns.hpp"

namespace gamemath {
namespace {

/// The fields of two rows. A number that is not finite in any of them leaves NaN in `x`.
struct TwoRows {
  F64x2 x, y, width, height, radius, rotation;

  [[gnu::always_inline]] TwoRows(const Set& set, int row)
      : x(set.x.pairAt(row)),
        y(set.y.pairAt(row)),
        width(set.width.pairAt(row)),
        height(set.height.pairAt(row)),
        radius(set.radius.pairAt(row)),
        rotation(set.rotation.pairAt(row)) {
    x += (radius + rotation) * 0;
  }
};

}  // namespace

Set BoundingRows::start(const Set& set, bool round) {
  set.refuseNegativeRadii();
  const std::ptrdiff_t stride = roundUpToLanes(set.count);
  double* numbers = columns_.renew(4 * stride);
  Set bounds = set;
  bounds.kind = Set::Kind::Upright;
  bounds.round = round;
  bounds.x = Column::of(numbers);
  bounds.y = Column::of(numbers + stride);
  bounds.width = Column::of(numbers + 2 * stride);
  bounds.height = round ? Column{} : Column::of(numbers + 3 * stride);
  bounds.rotation = bounds.radius = {};
  return bounds;
}

Set BoundingRows::circlesAround(const Set& source) {
  if (!source.isTurned()) return source;
  const Set set = source;  // A copy cannot be changed by the stores below, so it stays in registers.
  const Set circles = start(source, true);
  const bool isBox = set.kind == Set::Kind::Box;
  for (int row = 0; row < roundUpToLanes(set.count); row += 2) {
    const auto [x, y, width, height, radius, rotation] = TwoRows(set, row);
    const F64x2 half = squareRoot(width * width + height * height) * 0.5;
    store(circles.x.doubles() + row, isBox ? x : x + width * 0.5);
    store(circles.y.doubles() + row, isBox ? y : y + height * 0.5);
    store(circles.width.doubles() + row, isBox ? half : half + radius);
  }
  return circles;
}

// This is `roundedBoxOf(shapeOf(set, row))` for two rows at a time.
Set BoundingRows::rectanglesAround(const Set& source) {
  if (!source.isTurned()) return source;
  const Set set = source;
  const Set rectangles = start(source, false);
  RoundedBox* boxes = boxes_.renew(roundUpToLanes(set.count));
  const TurnFinder turnFinder;
  for (int row = 0; row < roundUpToLanes(set.count); row += 2) {
    auto [x, y, width, height, radius, rotation] = TwoRows(set, row);
    F64x2 toX{};
    F64x2 toY{};
    F64x2 halfX = magnitude(width) * 0.5;
    F64x2 halfY = magnitude(height) * 0.5;
    F64x2 extent = greater(halfX, halfY) * 2;
    Turns turn;
    if (set.kind == Set::Kind::Box) {
      radius = lesser(radius, lesser(halfX, halfY));
      halfX -= radius;
      halfY -= radius;
      extent -= radius;
      turn = turnFinder.of(rotation);
    } else {
      toX = width * 0.5;
      toY = height * 0.5;
      halfX = squareRoot(toX * toX + toY * toY);
      halfY = F64x2{};
      extent += radius;
      turn = {halfX > 0 ? toX / halfX : splat(1.0), halfX > 0 ? toY / halfX : F64x2{}};
    }
    const F64x2 reachX = halfX * magnitude(turn.cosine) + halfY * magnitude(turn.sine) + radius;
    const F64x2 reachY = halfX * magnitude(turn.sine) + halfY * magnitude(turn.cosine) + radius;
    store(rectangles.x.doubles() + row, x + (toX - reachX));
    store(rectangles.y.doubles() + row, y + (toY - reachY));
    store(rectangles.width.doubles() + row, reachX + reachX);
    store(rectangles.height.doubles() + row, reachY + reachY);
    const auto boxOf = [&](int k) {
      return std::array{F64x2{x[k], y[k]}, F64x2{toX[k], toY[k]}, F64x2{turn.cosine[k], turn.sine[k]},
                        F64x2{halfX[k], halfY[k]}, F64x2{radius[k], extent[k]}};
    };
    boxes[row] = std::bit_cast<RoundedBox>(boxOf(0));
    boxes[row + 1] = std::bit_cast<RoundedBox>(boxOf(1));
  }
  return rectangles;
}

}  // namespace gamemath
