#pragma once

#include <cstdint>

#include "support/simd.hpp"

namespace gamemath {

constexpr std::uint32_t kAllLayers = 0xFFFFFFFF;

struct Layers {
  std::uint32_t layer = 1;
  std::uint32_t mask = kAllLayers;

  friend bool operator==(Layers, Layers) = default;
};

inline bool canMeet(Layers a, Layers b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

/// The same for four rows at once, as a comparison would say.
inline I32x4 canMeet(Layers a, U32x4 layers, U32x4 masks) {
  return ~(((masks & a.layer) == 0) | ((layers & a.mask) == 0));
}

/// Two rows in one group, other than 0, never meet.
inline bool shareGroup(std::uint32_t a, std::uint32_t b) { return a == b && a != 0; }

}  // namespace gamemath
