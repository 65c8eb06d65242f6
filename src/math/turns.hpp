#pragma once

#include "math/vec2.hpp"
#include "support/held.hpp"
#include "support/simd.hpp"

namespace gamemath {

struct Turns {
  F64x2 cosine;
  F64x2 sine;
};

/// `fromAngle` for two angles, to within a rounding of 1, with no branch for any ordinary angle. It takes off
/// the nearest number of quarter turns, and sums the Taylor series of what is left.
class TurnFinder {
 public:
  TurnFinder() {
    double term = 1;
    for (int power = 2; power < kTerms + 2; ++power) {
      term /= power % 2 == 0 ? -power : power;
      terms_[power - 2] = held(splat(term));
    }
  }

  [[nodiscard]] [[gnu::always_inline]] Turns of(F64x2 angle) const {
    const I64x2 large = magnitude(angle) > kLargestAngle;
    if (laneBits(std::bit_cast<I32x4>(large)) != 0) [[unlikely]]
      return ofLarge(angle);
    const F64x2 biased = angle * (2 / kPi) + kIntegerBias;
    const F64x2 quarters = biased - kIntegerBias;
    const F64x2 rest = angle - quarters * kQuarterHigh - quarters * kQuarterLow;
    const F64x2 restSq = rest * rest;
    F64x2 even = terms_[kTerms - 2];
    F64x2 odd = terms_[kTerms - 1];
#pragma unroll
    for (int k = kTerms - 4; k >= 0; k -= 2) {
      even = even * restSq + terms_[k];
      odd = odd * restSq + terms_[k + 1];
    }
    const F64x2 cosine = 1 + restSq * even;
    const F64x2 sine = rest + rest * restSq * odd;
    // The last bit of the count of quarters makes a quarter turn, and the one before it a half turn.
    const auto count = std::bit_cast<U64x2>(biased);
    const I64x2 quarter = (count & 1) != 0;
    const auto halfTurned = [&](F64x2 part) {
      return std::bit_cast<F64x2>(std::bit_cast<U64x2>(part) ^ (count >> 1 << 63));
    };
    return {halfTurned(quarter ? -sine : cosine), halfTurned(quarter ? cosine : sine)};
  }

 private:
  static constexpr int kTerms = 16;
  /// A quarter turn in two parts. The first has 33 bits, so its product with a count of up to 20 is exact.
  static constexpr double kQuarterHigh = 0x1.921FB544p0;
  static constexpr double kQuarterLow = 0x1.0B4611A626331p-34;
  static constexpr double kLargestAngle = 1e6;

  [[gnu::noinline]] static Turns ofLarge(F64x2 angle) {
    const Vec2 first = fromAngle(angle[0]);
    const Vec2 second = fromAngle(angle[1]);
    return {{first.x, second.x}, {first.y, second.y}};
  }

  /// The signed reciprocals of the factorials, from that of 2.
  std::array<F64x2, kTerms> terms_;
};

}  // namespace gamemath
