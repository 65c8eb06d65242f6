#pragma once

#include <cstdint>

#include "columns/column.hpp"
#include "columns/layers.hpp"
#include "math/axis_aligned.hpp"

namespace gamemath {

/// Shapes of one kind in columns. Circles keep their radius in `width`, and leave `height` at 0. Capsules
/// keep the way to their second end in `width` and `height`.
struct Set {
  /// Upright rows are circles or rectangles, as `round` says. The others are turned, and only the queries
  /// that make BoundingRows take them.
  enum class Kind : std::uint8_t { Upright, Box, Capsule };

  int count = 0;
  bool round = false;
  Column x;
  Column y;
  Column width;
  Column height;
  Column layer = Column::of(1.0);
  Column mask = Column::of(kAllLayers);
  /// The caller's number for each row, if that is not its index.
  const std::int32_t* numbers = nullptr;

  [[nodiscard]] int numberOf(int row) const { return numbers != nullptr ? numbers[row] : row; }
  [[nodiscard]] [[gnu::always_inline]] Vec2 positionOf(int row) const { return {x[row], y[row]}; }
  [[nodiscard]] Layers layersOf(int row) const { return {layer.bitsAt(row), mask.bitsAt(row)}; }

  [[nodiscard]] bool isTurned() const { return kind != Kind::Upright; }
  [[nodiscard]] bool hasGroups() const { return group.type != Column::Type::Uniform || group.uniform != 0; }

  [[nodiscard]] AxisAligned operator[](int row) const {
    assert(!isTurned());
    return round ? AxisAligned::circle(positionOf(row), width[row])
                 : AxisAligned::rectangle(positionOf(row), {width[row], height[row]});
  }

  [[nodiscard]] bool hasUniformLayers() const {
    return layer.type == Column::Type::Uniform && mask.type == Column::Type::Uniform;
  }

  /// Whether no row's layer, mask or group needs a look for NaN or Infinity.
  [[nodiscard]] bool hasSoundLayers() const {
    const auto isSound = [](const Column& bits) {
      return bits.type == Column::Type::Int32 ||
             (bits.type == Column::Type::Uniform && 0 * bits.uniform == 0);
    };
    return isSound(layer) && isSound(mask) && isSound(group);
  }

  /// The same, after that look.
  [[nodiscard]] bool hasFiniteLayers() const;

  /// The bits that any row has. What cannot meet these can meet no row.
  [[nodiscard]] Layers unionOfLayers() const;

  /// For turned rows.
  void refuseNegativeRadii() const;
  /// How many rows are listed, but not usable.
  [[nodiscard]] int countSkipped() const;

  /// False for a row that is not listed or holds NaN or Infinity; a failure for a negative radius.
  [[nodiscard]] bool isUsable(int row) const;

  // Each of these is about four rows from a multiple of four, and answers as a comparison would.

  /// Which are rows of the set: before its end, and listed.
  [[nodiscard]] I32x4 presentAt(int row) const {
    const I32x4 beforeEnd = kLanes + row < count;
    return listing != nullptr ? beforeEnd & (load<I32x4>(listing + row) >= 0) : beforeEnd;
  }
  /// Which are present and usable.
  [[nodiscard]] I32x4 usableAt(int row) const;
  /// The same, adding to `skipped` those that are present but not usable.
  I32x4 usableAt(int row, int& skipped) const {
    const I32x4 usable = usableAt(row);
    skipped += std::popcount(laneBits(presentAt(row) & ~usable));
    return usable;
  }
  [[nodiscard]] [[gnu::always_inline]] I32x4 meetsAt(int row, Layers other) const {
    return canMeet(other, layer.bitsOfQuad(row), mask.bitsOfQuad(row));
  }

  /// Tells the first argument of a call from the second in a failure.
  int argument = 0;

  /// Makes a subset without moving any row: a row whose entry is negative is left out, and is not counted
  /// as skipped. Only the searches that say so take such a set.
  const std::int32_t* listing = nullptr;

  /// The caller's `ignoreGroup`.
  Column group;
  Kind kind = Kind::Upright;
  /// Of a box.
  Column rotation;
  /// Of a capsule, or of a box's corners.
  Column radius;
};

}  // namespace gamemath
