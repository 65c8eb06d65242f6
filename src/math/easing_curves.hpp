#pragma once

#include <array>

#include "math/easing.hpp"
#include "support/held.hpp"
#include "support/simd.hpp"

namespace gamemath {

/// The named easings, two values at a time, for single calls and batches alike. Each curve is written as its
/// In form. Out is that turned half round, and InOut is each at half size, so any easing is three steps: fold
/// the time onto the In curve, ease it, and unfold the result.
///
///         In        Out       InOut
///           |       .--         .--
///          /       /           /
///       --'       |         --'
class EasingCurves {
 public:
  /// Its constants are read from memory, which is faster in V8 than building a vector.
  static const EasingCurves& get();

  [[nodiscard]] [[gnu::always_inline]] F64x2 fold(Easing::Direction direction, F64x2 t) const {
    const F64x2 within = lesser(greater(t, zero_), one_);
    if (direction == Easing::Direction::In) return within;
    if (direction == Easing::Direction::Out) return one_ - within;
    const F64x2 fromEnd = lesser(within, one_ - within);
    return fromEnd + fromEnd;
  }

  /// Adding to 0 turns -0 into 0.
  [[nodiscard]] [[gnu::always_inline]] F64x2 unfold(Easing::Direction direction, F64x2 t, F64x2 eased) const {
    if (direction == Easing::Direction::In) return zero_ + eased;
    if (direction == Easing::Direction::Out) return one_ - eased;
    return t >= half_ ? one_ - eased * half_ : zero_ + eased * half_;
  }

  /// Calls `use` with the curve's In form, a function of times from 0 to 1.
  template <class Use>
  [[gnu::always_inline]] void visit(Easing::Curve curve, Use use) const {
    using enum Easing::Curve;
    switch (curve) {
      case Linear:
        return use([](F64x2 t) { return t; });
      case Quad:
        return use([](F64x2 t) { return t * t; });
      case Cubic:
        return use([](F64x2 t) { return t * t * t; });
      case Quart:
        return use([](F64x2 t) { return (t * t) * (t * t); });
      case Quint:
        return use([](F64x2 t) { return (t * t) * (t * t) * t; });
      case Sine:
        return use([this](F64x2 t) { return sine(t); });
      case Expo:
        return use([this](F64x2 t) { return pinned(t, exponential(t)); });
      case Circ:
        return use([this](F64x2 t) { return one_ - squareRoot(one_ - t * t); });
      case Back:
        return use([this](F64x2 t) { return t * t * (overshoot_ * (t - one_) + t); });
      case Elastic:
        return use([this](F64x2 t) { return elastic(t); });
      case Bounce:
        return use([this](F64x2 t) { return bounce(t); });
    }
  }

 private:
  // The library's sine and exponential take one number at a time. These series take two, and are good
  // to the last few bits over the ranges that the easings need.

  /// The first N of 1/first!, sign/(first + step)!, sign²/(first + 2 step)!…
  template <int N>
  static constexpr std::array<F64x2, N> taylorTerms(int first, int step, double sign) {
    std::array<F64x2, N> terms{};
    double term = 1;
    for (int k = 0, order = first; k < N; ++k, term *= sign) {
      terms[k] = F64x2{term, term};
      for (int left = step; left > 0; --left) term /= ++order;
    }
    return terms;
  }

  /// Even and odd terms run as two chains, which halves the wait.
  template <std::size_t N>
  [[gnu::always_inline]] static F64x2 polynomial(const std::array<F64x2, N>& terms, F64x2 x) {
    const F64x2 square = x * x;
    F64x2 even = terms[N - 2];
    F64x2 odd = terms[N - 1];
#pragma unroll
    for (int k = N - 4; k >= 0; k -= 2) {
      even = even * square + terms[k];
      odd = odd * square + terms[k + 1];
    }
    return even + odd * x;
  }

  /// For half a turn at most.
  [[nodiscard]] [[gnu::always_inline]] F64x2 cosineOfTurns(F64x2 turns) const {
    const F64x2 x = (quarter_ - turns) * turn_;
    return x * polynomial(sineTerms_, x * x);
  }

  /// 2^(10 t), moved and scaled to run from 0 to 1.
  [[nodiscard]] F64x2 exponential(F64x2 t) const {
    const F64x2 whole = __builtin_elementwise_roundeven(10 * t);
    const auto scale = std::bit_cast<F64x2>(std::bit_cast<U64x2>(whole + (kIntegerBias + 1023)) << 52);
    return (scale * polynomial(expTerms_, (10 * t - whole) * std::numbers::ln2) - one_) * (1.0 / 1023);
  }

  /// For a curve that rounding keeps from being exactly 0 at 0, and 1 at 1.
  [[nodiscard]] [[gnu::always_inline]] F64x2 pinned(F64x2 t, F64x2 eased) const {
    return ((t == one_) | (t == zero_)) ? t : eased;
  }

  [[nodiscard]] [[gnu::always_inline]] F64x2 sine(F64x2 t) const {
    return pinned(t, greater(one_ - cosineOfTurns(t * quarter_), zero_));
  }

  [[nodiscard]] F64x2 elastic(F64x2 t) const {
    constexpr double kPeriod = 0.3;
    const F64x2 turns = (one_ - t) * (1 / kPeriod);
    return pinned(t,
                  exponential(t) * cosineOfTurns(magnitude(turns - __builtin_elementwise_roundeven(turns))));
  }

  /// Four arcs of one parabola, each half as wide as the next. Between them, the highest is the real one.
  [[nodiscard]] F64x2 bounce(F64x2 t) const {
    const F64x2 along = 2.75 * (one_ - t);
    const auto arc = [&](double middle, double height) {
      return height - (along - middle) * (along - middle);
    };
    return pinned(
        t, greater(greater(arc(0, 1), arc(1.5, 0.25)), greater(arc(2.25, 0.0625), arc(2.625, 0.015625))));
  }

  constexpr EasingCurves() : sineTerms_(taylorTerms<10>(1, 2, -1)), expTerms_(taylorTerms<14>(0, 1, 1)) {}

  F64x2 zero_{0, 0};
  F64x2 quarter_{0.25, 0.25};
  F64x2 half_{0.5, 0.5};
  F64x2 one_{1, 1};
  F64x2 turn_{kTurn, kTurn};
  F64x2 overshoot_{1.70158, 1.70158};
  std::array<F64x2, 10> sineTerms_;
  std::array<F64x2, 14> expTerms_;
};

inline const EasingCurves& EasingCurves::get() {
  static constexpr EasingCurves kCurves;
  return *held(&kCurves);
}

}  // namespace gamemath
