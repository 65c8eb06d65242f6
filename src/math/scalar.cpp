#include "math/scalar.hpp"

#include <utility>

namespace gamemath {

double wrap(double x, double min, double max) {
  if (max < min) std::swap(min, max);
  if (x >= min && x < max) return x;
  const double span = max - min;
  if (span == 0) return min + 0 * x;
  const double laps = std::floor((x - min) / span);
  // fmod is exact but slow, so it is kept for where the product would lose digits.
  double wrapped = std::abs(laps) < 0x1p20 ? x - laps * span : min + std::fmod(x - min, span);
  if (wrapped < min) wrapped += span;
  return wrapped >= max || wrapped < min ? min : wrapped;
}

double pingPong(double t, double length) {
  const double size = std::abs(length);
  const double along = wrap(t, 0, 2 * size);
  return std::copysign(along > size ? 2 * size - along : along, length);
}

double power(double base, double exponent) {
  return std::abs(base) == 1 && !std::isfinite(exponent) ? NAN : std::pow(base, exponent);
}

}  // namespace gamemath
