#include "math/random.hpp"

#include <catch2/catch_test_macros.hpp>

#include "host.hpp"
#include "math/noise.hpp"

using namespace gamemath;

TEST_CASE("Rng gives the published outputs of xoshiro128** and SplitMix64") {
  Rng rng{{1, 2, 3, 4}};
  for (const std::uint32_t expected : {11520U, 0U, 5927040U, 70819200U, 2031721883U, 1637235492U})
    CHECK(rng.bits() == expected);
  CHECK(Rng::fromNumber(0).state == std::array{0x7B1DCDAFU, 0xE220A839U, 0xA1B965F4U, 0x6E789E6AU});
}

TEST_CASE("Rng stays in range and refuses unfit weights") {
  Rng rng = Rng::fromNumber(1);
  for (int draw = 0; draw < 200; ++draw) {
    CHECK(std::abs(rng.integer(1 - 0x1p53, 0x1p53 - 1)) < 0x1p53);
    CHECK(rng.weighted(std::array{0.0, 3.0, 0.0}) == 1);
  }
  CHECK(testing::failureOf([&] { rng.weighted(std::array{1.0, -1.0}); }) == failures::kUnfitWeight);
  CHECK(testing::failureOf([&] { rng.weighted(std::array{0.0}); }) == failures::kUnfitTotalWeight);
}

TEST_CASE("noise is bounded and continuous") {
  testing::Dice dice(1);
  const Noise noise(7);
  for (int sample = 0; sample < 2000; ++sample) {
    const Vec2 point = dice.point(1e3);
    REQUIRE(std::abs(noise.fractal(point, 3, 2, 0.5)) <= 1);
    REQUIRE(testing::near(noise.at(point), noise.at(point + dice.point(0.01)), 0.12));
  }
}
