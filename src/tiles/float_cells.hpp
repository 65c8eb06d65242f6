#pragma once

#include <bit>
#include <cstdint>

namespace gamemath {

// For finding cells four at a time in floats, where a plain cast would be slow.

/// Adding this to a float leaves the nearest whole number in the low bits of the sum.
constexpr float kCellBias = 0x1.8p23F;
constexpr auto kCellBiasBits = std::bit_cast<std::int32_t>(kCellBias);
/// That works up to here.
constexpr int kLastFloatCell = (1 << 22) - 1;

/// Whether floats keep all their digits when they are scaled by this many cells a unit.
inline bool isFloatScale(double cellsPerUnit) { return cellsPerUnit >= 1e-30 && cellsPerUnit <= 1e30; }

}  // namespace gamemath
