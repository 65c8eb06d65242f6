#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "math/vec2.hpp"

namespace gamemath {

/// xoshiro128** 1.1 by Blackman and Vigna, seeded through SplitMix64.
/// Users store seeds and states, so no method may ever change what it draws or returns.
struct Rng {
  std::array<std::uint32_t, 4> state;

  static Rng fromNumber(double seed);
  static Rng fromText(std::span<const std::int32_t> codeUnits);

  std::uint32_t bits() {
    const std::uint32_t result = std::rotl(state[1] * 5, 7) * 9;
    const std::uint32_t shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = std::rotl(state[3], 11);
    return result;
  }

  double next() { return bits() * 0x1p-32; }

  /// Never `max`, even by rounding.
  double range(double min, double max) {
    const double value = min + (max - min) * next();
    return value == max ? min : value;
  }

  /// Both ends are safe integers, and included.
  double integer(double min, double max);
  double gaussian();
  Vec2 inUnitCircle();
  /// An index, as likely as its weight.
  int weighted(std::span<const double> weights);
};

}  // namespace gamemath
