#pragma once

#include <span>

#include "columns/set.hpp"

namespace gamemath {

/// The columns of one argument, in the order of js/sets.js.
enum class Slot : std::uint8_t { X, Y, Width, Height, Layer, Mask, Numbers, ExtraX, ExtraY, Count };

constexpr int kSlotsPerSet = static_cast<int>(Slot::Count);

/// The column that JS last copied into `slot`.
const Column& staged(int slot);

inline const Column& staged(int argument, Slot slot) {
  return staged(argument * kSlotsPerSet + static_cast<int>(slot));
}

/// Room that JS made for a kernel's results.
inline const Column& output(int index) { return staged(kSlotsPerSet + index); }

/// The points that js/points.js copied in.
inline std::span<const Vec2> stagedPoints(int count) {
  return {static_cast<const Vec2*>(staged(0).data), std::size_t(count)};
}

/// The set that JS last described as argument 0 or 1.
const Set& stagedSet(int argument);

}  // namespace gamemath
