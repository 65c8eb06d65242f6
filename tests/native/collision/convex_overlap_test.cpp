#include "collision/convex_overlap.hpp"

#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "collision/minkowski.hpp"
#include "shapes/outlines.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("the separating-axis test gives the bits of the Minkowski ring") {
  std::array<PolygonBuilder, 2> builders;
  int overlaps = 0;
  for (unsigned seed = 0; seed < 5000; ++seed) {
    Dice dice(seed);
    const Vec2 centre = dice.point(seed % 2 == 0 ? 0 : 1e7);
    const bool lattice = seed % 3 == 0;
    const auto point = [&] {
      return lattice ? Vec2{dice.below(5) * 0.1, dice.below(5) * 0.1} : dice.point(1);
    };
    const auto randomShape = [&](PolygonBuilder& builder) {
      const double rotation = lattice ? dice.below(8) * kPi / 4 : dice.between(0, 7);
      const int kind = dice.below(6);
      if (kind == 0) return Shape{Shape::Kind::Box, centre + point(), point(), 0, fromAngle(rotation)};
      if (kind == 1) return Shape{Shape::Kind::Capsule, centre + point(), point()};
      return polygonOf(builder, star(dice, 3 + dice.below(7), 1, 1), centre + point(), rotation);
    };
    const Shape a = randomShape(builders[0]);
    const Shape b = randomShape(builders[1]);
    const ConvexParts first(a);
    const ConvexParts second(b);
    const auto found = convexOverlap(first.hull(), second.hull(), touchTolerance(a, b));
    const auto expected = Minkowski(first.hull(), second.hull(), touchTolerance(a, b)).overlap();
    CAPTURE(seed);
    REQUIRE(found.has_value() == expected.has_value());
    if (!found || !expected) continue;
    ++overlaps;
    REQUIRE((found->gap == expected->gap && found->normal == expected->normal &&
             found->point == expected->point));
    REQUIRE_FALSE(areApart(boundingDiscAtAnyTurn(a), boundingDiscAtAnyTurn(b)));
  }
  CHECK(overlaps > 2000);
}
