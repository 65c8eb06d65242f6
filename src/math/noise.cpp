#include "math/noise.hpp"

namespace gamemath {
namespace {

constexpr double kSkew = (std::numbers::sqrt3 - 1) / 2;
constexpr double kUnskew = (3 - std::numbers::sqrt3) / 6;
/// With unit gradients, three corners sum to at most 1 / 99.204.
constexpr double kScale = 99.2;
constexpr std::uint32_t kColumnStep = 0x9E3779B1;
constexpr std::uint32_t kRowStep = 0x85EBCA77;

/// Sixteen even directions, none along an axis: a sixteenth of a turn is (12, 5) / 13 to within 0.2°.
constexpr auto kGradients = [] {
  std::array<Vec2, 16> gradients{{{63.0 / 65, 16.0 / 65}}};
  for (int k = 1; k < 16; ++k) {
    const Vec2 last = gradients[k - 1];
    const Vec2 quarterBack = gradients[k & 3];
    gradients[k] = {(12 * last.x - 5 * last.y) / 13, (5 * last.x + 12 * last.y) / 13};
    if (k >= 8)
      gradients[k] = {-gradients[k - 8].x, -gradients[k - 8].y};
    else if (k >= 4)
      gradients[k] = {-quarterBack.y, quarterBack.x};
  }
  return gradients;
}();

U32x4 gradientNumbers(U32x4 corners) {
  corners = (corners ^ (corners >> 15)) * 0x2C1B3C6D;
  return ((corners ^ (corners >> 13)) * 0x297A2D39) >> 28;
}

F64x2 cornerShare(std::uint32_t firstGradient, std::uint32_t secondGradient, F64x2 x, F64x2 y) {
  const auto first = load<F64x2>(&kGradients[firstGradient]);
  const auto second = load<F64x2>(&kGradients[secondGradient]);
  const F64x2 reach = greater(0.5 - x * x - y * y, F64x2{});
  return (reach * reach) * (reach * reach) *
         (__builtin_shufflevector(first, second, 0, 2) * x +
          __builtin_shufflevector(first, second, 1, 3) * y);
}

/// Each whole number's low 32 bits, twice.
U32x4 lowBitsTwice(F64x2 whole) {
  const auto bits = std::bit_cast<U32x4>(whole + kIntegerBias);
  return __builtin_shufflevector(bits, bits, 0, 0, 2, 2);
}

}  // namespace

Noise::Noise(double seed) {
  const std::uint64_t bits = std::bit_cast<std::uint64_t>(seed + 0.0);
  key_ = static_cast<std::uint32_t>(((bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15) >> 32);
}

F64x2 Noise::at(F64x2 x, F64x2 y) const {
  const F64x2 skew = (x + y) * kSkew;
  const F64x2 column = __builtin_elementwise_floor(x + skew);
  const F64x2 row = __builtin_elementwise_floor(y + skew);
  const F64x2 unskew = (column + row) * kUnskew;
  x -= column - unskew;
  y -= row - unskew;
  const I64x2 columnFirst = x > y;
  const F64x2 stepX = columnFirst ? splat(1.0) : F64x2{};

  constexpr U32x4 kDiagonal = {0, kColumnStep + kRowStep, 0, kColumnStep + kRowStep};
  const U32x4 cell = lowBitsTwice(column) * kColumnStep + lowBitsTwice(row) * kRowStep;
  const U32x4 ends = gradientNumbers((cell + kDiagonal) ^ key_);
  const U32x4 middle = gradientNumbers(
      (cell + kRowStep + (std::bit_cast<U32x4>(columnFirst) & (kColumnStep - kRowStep))) ^ key_);
  return kScale * (cornerShare(ends[0], ends[2], x, y) +
                   cornerShare(middle[0], middle[2], x - stepX + kUnskew, y + stepX + (kUnskew - 1)) +
                   cornerShare(ends[1], ends[3], x + (2 * kUnskew - 1), y + (2 * kUnskew - 1)));
}

double Noise::fractal(Vec2 point, int octaves, double lacunarity, double gain) const {
  Noise octave = *this;
  double sum = 0;
  double total = 0;
  for (double weight = 1; octaves > 0; --octaves) {
    sum += weight * octave.at(point);
    total += std::abs(weight);
    weight *= gain;
    point = point * lacunarity;
    octave.key_ += kRowStep;
  }
  return sum / total;
}

}  // namespace gamemath
