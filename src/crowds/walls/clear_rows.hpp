#pragma once

#include "crowds/walls/crowd_screens.hpp"
#include "crowds/walls/screened_chunk.hpp"

namespace gamemath {

/// Moves the rows whose swept boxes the screens show to be clear, four at a time, and lists the others.
class ClearRows {
 public:
  ClearRows(const MovingSet& rows, const CrowdScreens& screens);

  /// Does the rows from `first` on, as many as a chunk holds.
  void move(int first, ScreenedChunk& chunk) const;

 private:
  /// With `kFloats`, positions and velocities are all floats. With `kPlain`, the rows are circles of one
  /// radius, and there are no layers to check and no other screens. Neither loop then has a branch.
  template <bool kFloats, bool kPlain>
  void moveFours(int count, ScreenedChunk& chunk) const;
  template <bool kPlain>
  [[nodiscard]] FourBoxes withSizes(FourBoxes paths, int row) const;

  MovingSet moving_;
  Screen mainScreen_;
  std::span<const Screen> otherScreens_;
  bool checksLayers_;

  // Members, since V8 would build constants anew for each four rows.
  F32x4 uniformWidth_;
  F32x4 rounding_ = splat(FourBoxes::kRounding);
  I32x4 four_ = splat(4);
  I32x4 tooLarge_ = splat(Verdict::kTooLarge);
};

}  // namespace gamemath
