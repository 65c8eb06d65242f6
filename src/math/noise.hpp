#pragma once

#include <cstdint>

#include "math/vec2.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// Simplex noise in -1..1. Users store seeds, so its values may never change.
class Noise {
 public:
  explicit Noise(double seed);

  /// Two points at a time.
  [[nodiscard]] F64x2 at(F64x2 x, F64x2 y) const;
  [[nodiscard]] double at(Vec2 point) const { return at(splat(point.x), splat(point.y))[0]; }

  /// Octaves of noise, summed and scaled back into -1..1.
  [[nodiscard]] double fractal(Vec2 point, int octaves, double lacunarity, double gain) const;

 private:
  std::uint32_t key_;
};

}  // namespace gamemath
