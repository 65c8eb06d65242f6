#pragma once

#include <cstdint>
#include <span>

namespace gamemath::testing {

/// Makes two shapes and a move from any bytes, and runs every query on them. Returns what went wrong, or
/// null.
const char* brokenProperty(std::span<const std::uint8_t> bytes);

}  // namespace gamemath::testing
