#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "collision/properties.hpp"
#include "host.hpp"
#include "shapes/polygon_builder.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("the queries keep their promises on random shapes") {
  for (unsigned seed = 0; seed < 20000; ++seed) {
    Dice dice(seed);
    std::vector<std::uint8_t> bytes(40);
    // Small counts make outlines that seldom cross themselves.
    for (std::uint8_t& byte : bytes) byte = dice.below(dice.below(3) == 0 ? 7 : 256);
    CAPTURE(seed);
    REQUIRE(brokenProperty(bytes) == nullptr);
  }
}

TEST_CASE("a concave polygon pushes, stops and measures by its outline") {
  PolygonBuilder builder;
  const std::array<Vec2, 6> outline{{{0, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 20}, {0, 20}}};
  const Shape ell{.kind = Shape::Kind::Polygon, .polygon = &headerOf<Polygon>(builder.fromOutline(outline))};
  const Contact push = *contact(Shape::circle({9, 9}, 2), ell);
  CHECK(equals(push.normal * push.depth, {3, 3}, 1e-7));
  CHECK(near(nearest(Shape::circle({15, 18}, 1), ell).distance, 4));
  CHECK(near(sweep(Shape::circle({15, 32}, 2), {0, -40}, ell)->t, 0.5));
  CHECK_FALSE(sweep(Shape::rectangle({-9, -4}, {4, 4}), {40, 0}, ell));
}

TEST_CASE("a crossing outline is refused") {
  const std::array<Vec2, 4> bow{{{0, 0}, {10, 10}, {10, 0}, {0, 10}}};
  PolygonBuilder builder;
  CHECK(failureOf([&] { builder.fromOutline(bow); }) == failures::kOutlineCrosses);
}
