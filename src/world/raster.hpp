#pragma once

// What a Rasterizer tells a navigation grid, beyond its tiles.

#include <cstdint>

namespace gamemath {

/// A cell that is covered in `Part` may be so all over: its outlines tell.
enum class Coverage : std::uint8_t { None, Part, Full };

/// Outlines are a run of numbers. Each has its count of points and its radius, and then each point's x and y.
constexpr unsigned kOutlineHead = 2;

}  // namespace gamemath
