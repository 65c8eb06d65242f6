#pragma once

#include <cstdint>
#include <span>

namespace gamemath {

/// Yann Collet's XXH32, with a seed of 0. It runs at nearly the speed of memory, and since each of its
/// steps can be undone, it always notices damage that lies within one aligned word, such as a flipped bit.
std::uint32_t checksumOf(std::span<const std::uint8_t> bytes);

}  // namespace gamemath
