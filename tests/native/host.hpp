#pragma once

#include <optional>
#include <random>

#include "math/vec2.hpp"
#include "support/failure.hpp"

namespace gamemath::testing {

/// What the core refuses `action` for, if anything.
template <class Action>
std::optional<Failure> failureOf(Action action) {
  try {
    action();
  } catch (Failure failure) {
    return failure;
  }
  return std::nullopt;
}

inline bool near(double a, double b, double tolerance = 1e-9) { return std::abs(a - b) <= tolerance; }

/// Seeded numbers that do not come from the code under test.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  double between(double min, double max) { return min + (max - min) * (double(engine_() >> 11) * 0x1p-53); }
  int below(int limit) { return static_cast<int>(engine_() % limit); }
  Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace gamemath::testing
