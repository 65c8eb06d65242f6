#include "collision/simple_tests.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace gamemath;

TEST_CASE("touching is no overlap, but edges count for points and edge boxes") {
  CHECK_FALSE(aabbOverlap({0, 0, 10, 10}, {10, 0, 10, 10}));
  CHECK(aabbOverlap({0, 0, 10, 10}, {9.5, 0, 10, 10}));
  CHECK_FALSE(circleOverlap(0, 0, 2, 3, 4, 3));
  CHECK(circleOverlap(0, 0, 2.5, 3, 4, 3));
  CHECK_FALSE(circleRectOverlap(13, 14, 5, 0, 0, 10, 10));
  CHECK(circleRectOverlap(13, 14, 5.1, 0, 0, 10, 10));
  CHECK(pointInRect(10, 10, 0, 0, 10, 10));
  CHECK(overlap({0, 0, 10, 10}, {10, 10, 20, 20}));
}

TEST_CASE("lineIntercept keeps ends and loses no crossing to rounding") {
  CHECK(lineIntercept({0, 0}, {10, 0}, {5, 0}, {5, 5}) == Vec2{5, 0});
  CHECK_FALSE(lineIntercept({0, 0}, {10, 0}, {3, 0}, {6, 0}));
  CHECK(equals(lineIntercept({0.1, 0}, {0.1, 7}, {0, 2}, {10, 5}).value(), {0.1, 2.03}, 1e-12));
  CHECK(equals(lineIntercept({0, 2}, {10, 5}, {0.1, 0}, {0.1, 7}).value(), {0.1, 2.03}, 1e-12));
}
