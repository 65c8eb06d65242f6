#include "math/vec2.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace gamemath;

TEST_CASE("vector arithmetic") {
  CHECK(length({3, 4}) == 5);
  CHECK(cross({1, 0}, {0, 1}) == 1);
  CHECK(normalize({0, -7}) == Vec2{0, -1});
  CHECK(normalize({0, 0}) == Vec2{0, 0});
  CHECK(limit({0, 8}, 2) == Vec2{0, 2});
  CHECK(limit({0, 1}, 2) == Vec2{0, 1});
  CHECK(reflect({3, 4}, {0, -1}) == Vec2{3, -4});
  CHECK(projectOnto({3, 4}, {2, 0}) == Vec2{3, 0});
  CHECK(moveToward(Vec2{0, 0}, Vec2{6, 8}, 5) == Vec2{3, 4});
  CHECK(moveToward(Vec2{0, 0}, Vec2{6, 8}, 50) == Vec2{6, 8});
}

TEST_CASE("vector angles turn from +x toward +y") {
  CHECK(equals(rotate({2, 0}, kPi / 2), {0, 2}, 1e-15));
  CHECK(signedAngle({1, 0}, {0, 3}) == kPi / 2);
  CHECK(signedAngle({2, 3}, {2, 3}) == 0);
  CHECK(signedAngle({0, 0}, {-2, -3}) == 0);
}
