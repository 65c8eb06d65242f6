#include "math/random.hpp"

#include "support/failure.hpp"

namespace gamemath {
namespace {

std::uint64_t splitMix(std::uint64_t& state) {
  std::uint64_t z = state += 0x9E3779B97F4A7C15;
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
  return z ^ (z >> 31);
}

Rng fromBits(std::uint64_t seed) {
  return {std::bit_cast<decltype(Rng::state)>(std::array{splitMix(seed), splitMix(seed)})};
}

}  // namespace

Rng Rng::fromNumber(double seed) { return fromBits(std::bit_cast<std::uint64_t>(seed + 0.0)); }

Rng Rng::fromText(std::span<const std::int32_t> codeUnits) {
  std::uint64_t hash = 1;
  for (const std::int32_t unit : codeUnits) hash = splitMix(hash) ^ static_cast<std::uint64_t>(unit);
  return fromBits(hash);
}

// Both ways draw again where a result would be biased. Lemire's, for small ranges, almost never has to.
double Rng::integer(double min, double max) {
  if (max - min < 0x1p31) {
    const auto count = static_cast<std::uint32_t>(max - min) + 1;
    while (true) {
      const std::uint64_t scaled = std::uint64_t{bits()} * count;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= count || fraction >= -count % count) return min + static_cast<int>(scaled >> 32);
    }
  }
  const auto first = static_cast<std::int64_t>(min);
  const auto last = static_cast<std::uint64_t>(static_cast<std::int64_t>(max) - first);
  while (true) {
    const std::uint64_t high = bits();
    const std::uint64_t draw = (high << 32 | bits()) >> std::countl_zero(last);
    if (draw <= last) return static_cast<double>(first + static_cast<std::int64_t>(draw));
  }
}

Vec2 Rng::inUnitCircle() {
  while (true) {
    const Vec2 point{range(-1, 1), range(-1, 1)};
    if (lengthSq(point) < 1 && point != Vec2{}) return point;
  }
}

// Marsaglia's polar method.
double Rng::gaussian() {
  const Vec2 point = inUnitCircle();
  return point.x * std::sqrt(-2 * std::log(lengthSq(point)) / lengthSq(point));
}

int Rng::weighted(std::span<const double> weights) {
  double total = 0;
  for (const double& weight : weights) {
    if (!(weight >= 0 && weight < kInfinity)) fail(failures::kUnfitWeight, &weight - weights.data(), weight);
    total += weight;
  }
  if (total == 0 || total == kInfinity) fail(failures::kUnfitTotalWeight, total);
  const double target = range(0, total);
  int index = 0;
  for (double sum = weights[0]; sum <= target;) sum += weights[++index];
  return index;
}

}  // namespace gamemath
