#include "math/easing.hpp"

#include <catch2/catch_test_macros.hpp>

#include "host.hpp"

using namespace gamemath;
using testing::near;

TEST_CASE("every easing runs from exactly 0 to exactly 1, with no jump") {
  for (int number = 0; number < 33; ++number) {
    const Easing easing{Easing::Curve(number / 3), Easing::Direction(number % 3)};
    CHECK((easing(-1) == 0 && easing(0) == 0 && easing(1) == 1 && easing(2) == 1));
    CHECK((near(easing(1e-14), 0, 1e-6) && near(easing(1 - 1e-14), 1, 1e-6)));
  }
}

TEST_CASE("the series agree with the library") {
  for (int step = 0; step <= 100; ++step) {
    const double t = step / 100.0;
    CHECK(near(Easing{Easing::Curve::Sine, Easing::Direction::Out}(t), std::sin(t * kPi / 2), 2e-15));
    CHECK(near(Easing{Easing::Curve::Expo, Easing::Direction::In}(t), (std::exp2(10 * t) - 1) / 1023, 2e-15));
    // With these handles x is the parameter, and y its cube.
    CHECK(near(BezierEasing{{1.0 / 3, 0}, {2.0 / 3, 0}}(t), t * t * t));
  }
}
