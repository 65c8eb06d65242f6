#include "math/turns.hpp"

#include <catch2/catch_test_macros.hpp>

#include "host.hpp"
#include "math/tolerance.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("two turns at a time are within a rounding of the library's") {
  const TurnFinder finder;
  Dice dice(1);
  double worst = 0;
  for (int round = 0; round < 100000; ++round) {
    const F64x2 angles{dice.between(-1, 1) * std::pow(10, dice.between(-3, 8)), (round - 50000) * kPi / 4};
    const Turns turns = finder.of(angles);
    for (const int lane : {0, 1})
      worst =
          greater(largestPart(Vec2{turns.cosine[lane], turns.sine[lane]} - fromAngle(angles[lane])), worst);
  }
  CHECK(worst <= kEpsilon);
  const Turns none = finder.of(F64x2{});
  CHECK((none.cosine[0] == 1 && none.sine[0] == 0));
}
