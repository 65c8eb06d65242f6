#include "math/easing.hpp"

#include "math/curves.hpp"

namespace gamemath {
namespace {

// The library's sine and exponential take one number at a time. These series take two, and are good
// to the last few bits over the ranges that the easings need.

/// The first N of 1/first!, sign/(first + step)!, sign²/(first + 2 step)!…
template <int N>
constexpr std::array<double, N> taylorTerms(int first, int step, double sign) {
  std::array<double, N> terms{1};
  for (int k = 1, order = first; k < N; ++k) {
    terms[k] = sign * terms[k - 1];
    for (int left = step; left > 0; --left) terms[k] /= ++order;
  }
  return terms;
}

}  // namespace

// Not const, so that they stay in memory: V8 rebuilds a vector constant at each use, which costs more.
constinit auto sineTerms = taylorTerms<10>(1, 2, -1);
constinit auto expTerms = taylorTerms<14>(0, 1, 1);

namespace {

/// Even and odd terms run as two chains, which halves the wait.
template <std::size_t N>
F64x2 polynomial(const std::array<double, N>& terms, F64x2 x) {
  const F64x2 square = x * x;
  F64x2 even = splat(terms[N - 2]);
  F64x2 odd = splat(terms[N - 1]);
#pragma unroll
  for (int k = N - 4; k >= 0; k -= 2) {
    even = even * square + terms[k];
    odd = odd * square + terms[k + 1];
  }
  return even + odd * x;
}

F64x2 cosineOfTurns(F64x2 turns) {
  const F64x2 x = (0.25 - magnitude(turns - __builtin_elementwise_roundeven(turns))) * kTurn;
  return x * polynomial(sineTerms, x * x);
}

/// 2^(10 t), moved and scaled to run from 0 to 1.
F64x2 exponential(F64x2 t) {
  const F64x2 whole = __builtin_elementwise_roundeven(10 * t);
  const auto scale = std::bit_cast<F64x2>(std::bit_cast<U64x2>(whole + (kIntegerBias + 1023)) << 52);
  return (scale * polynomial(expTerms, (10 * t - whole) * std::numbers::ln2) - 1) * (1.0 / 1023);
}

/// Four arcs of one parabola, each half as wide as the next. Between them, the highest is the real one.
F64x2 bounce(F64x2 t) {
  const F64x2 along = 2.75 * (1 - t);
  const auto arc = [&](double middle, double height) { return height - (along - middle) * (along - middle); };
  return greater(greater(arc(0, 1), arc(1.5, 0.25)), greater(arc(2.25, 0.0625), arc(2.625, 0.015625)));
}

/// For a curve that rounding keeps from being exactly 0 at 0, and 1 at 1.
F64x2 pinned(F64x2 t, F64x2 eased) { return t == 1 ? t : (t == 0 ? F64x2{} : eased); }

/// Out is In mirrored; InOut is half of each. One formula does all three with no branch.
template <class EaseIn>
void applyCurve(Easing::Direction direction, std::span<F64x2> values, EaseIn curve) {
  const bool halves = direction == Easing::Direction::InOut;
  const F64x2 mirrorFrom = splat(direction == Easing::Direction::In ? NAN : (halves ? 0.5 : -kInfinity));
  const F64x2 stretch = splat(halves ? 2.0 : 1.0);
  const F64x2 shrink = 1 / stretch;
  // Computed, so that it is not a constant for V8 to rebuild in the loop.
  const F64x2 one = stretch * shrink;
  for (F64x2& t : values) {
    const F64x2 mirror = t >= mirrorFrom ? one : F64x2{};
    const F64x2 u = magnitude(mirror - lesser(greater(t, F64x2{}), one)) * stretch;
    t = mirror + curve(u) * (shrink * (one - mirror - mirror));
  }
}

}  // namespace

void Easing::applyTo(std::span<F64x2> values) const {
  constexpr double kOvershoot = 1.70158;
  constexpr double kElasticPeriod = 0.3;
  const auto apply = [&](auto easeIn) { applyCurve(direction, values, easeIn); };
  switch (curve) {
    case Curve::Linear:
      return apply([](F64x2 t) { return t; });
    case Curve::Quad:
      return apply([](F64x2 t) { return t * t; });
    case Curve::Cubic:
      return apply([](F64x2 t) { return t * t * t; });
    case Curve::Quart:
      return apply([](F64x2 t) { return (t * t) * (t * t); });
    case Curve::Quint:
      return apply([](F64x2 t) { return (t * t) * (t * t) * t; });
    case Curve::Sine:
      return apply([](F64x2 t) { return pinned(t, greater(1 - cosineOfTurns(t / 4), F64x2{})); });
    case Curve::Expo:
      return apply([](F64x2 t) { return pinned(t, exponential(t)); });
    case Curve::Circ:
      return apply([](F64x2 t) { return 1 - squareRoot(1 - t * t); });
    case Curve::Back:
      return apply([](F64x2 t) { return t * t * (kOvershoot * (t - 1) + t); });
    case Curve::Elastic:
      return apply(
          [](F64x2 t) { return pinned(t, exponential(t) * cosineOfTurns((1 - t) * (1 / kElasticPeriod))); });
    case Curve::Bounce:
      return apply([](F64x2 t) { return pinned(t, bounce(t)); });
  }
}

double Easing::operator()(double t) const {
  F64x2 pair = splat(t);
  applyTo({&pair, 1});
  return pair[0];
}

// Newton's method inside a shrinking bracket, which takes over beside a vertical tangent.
double BezierEasing::operator()(double t) const {
  if (!(t > 0 && t < 1)) return clamp(t, 0, 1);
  double low = 0;
  double high = 1;
  double u = t;
  for (int step = 0; step < 64; ++step) {
    const double error = cubicBezier(0.0, first.x, second.x, 1.0, u) - t;
    if (error == 0) break;
    (error < 0 ? low : high) = u;
    const double change = error / (3 * quadBezier(first.x, second.x - first.x, 1 - second.x, u));
    if (std::abs(change) < 1e-12) break;
    u = u - change > low && u - change < high ? u - change : (low + high) / 2;
  }
  return cubicBezier(0.0, first.y, second.y, 1.0, u);
}

void BezierEasing::applyTo(std::span<F64x2> values) const {
  for (F64x2& t : values) t = F64x2{(*this)(t[0]), (*this)(t[1])};
}

}  // namespace gamemath
