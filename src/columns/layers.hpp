#pragma once

#include <cstdint>

namespace gamemath {

constexpr std::uint32_t kAllLayers = 0xFFFFFFFF;

struct Layers {
  std::uint32_t layer = 1;
  std::uint32_t mask = kAllLayers;

  friend bool operator==(Layers, Layers) = default;
};

inline bool canMeet(Layers a, Layers b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

}  // namespace gamemath
