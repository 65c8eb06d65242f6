#pragma once

#include "math/scalar.hpp"

namespace gamemath {

// Colours are 0xRRGGBB. No argument is NaN.

template <class ChannelAt>
int colorOf(ChannelAt channelAt) {
  int color = 0;
  for (const int shift : {0, 8, 16}) color |= static_cast<int>(clamp(channelAt(shift), 0, 255)) << shift;
  return color;
}

inline int brighten(int color, double percent) {
  const double change = roundHalfUp(255 * percent / 100);
  return colorOf([&](int shift) { return ((color >> shift) & 255) + change; });
}

inline int mixColor(int a, int b, double t) {
  return colorOf(
      [&](int shift) { return roundHalfUp(lerp((a >> shift) & 255, (b >> shift) & 255, clamp(t, 0, 1))); });
}

}  // namespace gamemath
