#include <catch2/catch_test_macros.hpp>

#include "host.hpp"
#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/color.hpp"
#include "math/curves.hpp"
#include "math/damping.hpp"
#include "math/projection.hpp"
#include "math/transform.hpp"

using namespace gamemath;
using testing::near;

TEST_CASE("interpolation") {
  CHECK(lerp(10.0, 20.0, 1.5) == 25);
  CHECK(inverseLerp(3, 3, 9) == 0);
  CHECK(remap(20, 0, 10, 100, 200, true) == 200);
  CHECK(smoothstep(0.25) == 0.15625);
  CHECK(smootherstep(2) == 1);
  CHECK(moveToward(8.0, 0.0, 5) == 3);
  CHECK(roundHalfUp(-25.5) == -25);
  CHECK(roundHalfUp(0.49999999999999994) == 0);
  CHECK(cubicBezier(0.0, 8.0, 8.0, 0.0, 0.5) == 6);
  CHECK(catmullRom(0.0, 1.0, 2.0, 3.0, 0.25) == 1.25);
}

TEST_CASE("wrapping never reaches the open end") {
  CHECK(normalizeAnglePositive(-1e-17) < kTurn);
  CHECK(normalizeAngle(kPi) == -kPi);
  CHECK(wrap(0x1p60, 0, 3) == 1);
  CHECK(pingPong(-3, 10) == 3);
  CHECK(near(angleDelta(toRad(350), toRad(10)), toRad(20)));
}

TEST_CASE("damping does not depend on the frame rate") {
  CHECK(dampedLerp(0, 10, 5, 1.0 / 144) == 10);
  CHECK(damp(0, 8, 1, 3) == 7);
  const Spring twice = spring(spring({1, 9}, 5, 0.3, 0.1), 5, 0.3, 0.2);
  CHECK(near(twice.value, spring({1, 9}, 5, 0.3, 0.3).value));
}

TEST_CASE("colour, projection, matrices and aim") {
  CHECK(brighten(0x808080, -10) == 0x676767);
  CHECK(mixColor(0xFF0000, 0x0000FF, 0.5) == 0x800080);
  CHECK(project({100, 0}, 400, {0, 200}, 0, 1, {800, 600}).screen == Vec2{500, 450});
  const Mat2D matrix = Mat2D::fromTransform({100, 50}, kPi / 2, {2, 3});
  CHECK(equals(matrix.apply({10, 1}), {97, 70}, 1e-12));
  CHECK(equals((*matrix.inverse() * matrix).apply({4, 5}), {4, 5}, 1e-12));
  CHECK_FALSE(Mat2D{1, 2, 2, 4}.inverse());
  CHECK(aimAhead({0, 0}, 5, {40, 0}, {0, 3}) == Vec2{40, 30});
  CHECK_FALSE(aimAhead({0, 0}, 5, {40, 0}, {5, 0}));
}
