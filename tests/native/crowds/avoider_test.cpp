#include "crowds/avoider.hpp"

#include <catch2/catch_test_macros.hpp>

#include "crowds.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {
void avoid(Avoider& avoider, TestCrowd& crowd, double dt) {
  avoider.run(crowd.set(), Column::of(crowd.vx.data()), Column::of(crowd.vy.data()),
              Column::of(crowd.inverseMass.data()), dt);
}

void move(TestCrowd& crowd, double dt) {
  for (int row = 0; row < crowd.count; ++row) crowd.place(row, crowd.at(row) + crowd.velocity(row) * dt);
}

/// Takes each row that overlaps an earlier one off every layer.
void dropOverlaps(TestCrowd& crowd) {
  for (int a = 0; a < crowd.count; ++a) {
    for (int b = 0; b < a && crowd.mask[a] != 0; ++b) {
      if (crowd.meet(a, b) && crowd.gap(a, b) <= 0) crowd.mask[a] = 0;
    }
  }
}
}  // namespace

TEST_CASE(
    "avoid sinks rows by 6% in a queue and less than a radius otherwise, and leaves those with nothing in "
    "reach") {
  Avoider avoider;
  for (unsigned seed = 0; seed < 80; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    TestCrowd crowd = awkwardCrowd(dice);
    dropOverlaps(crowd);
    const double dt = 1 / dice.between(10, 240);
    const bool queue = seed % 2 == 0;
    const double queueStep = crowd.radius[0];
    for (int row = 0; row < crowd.count; ++row) {
      if (crowd.inverseMass[row] == 0) continue;
      const Vec2 step = queue ? (Vec2{1, 0} + dice.point(0.2)) * (queueStep * dice.between(0.5, 1))
                              : dice.point(crowd.radius[row] * (dice.below(100) == 0 ? 1000 : 1));
      crowd.vx[row] = step.x / dt;
      crowd.vy[row] = step.y / dt;
    }
    const TestCrowd before = crowd;
    avoid(avoider, crowd, dt);
    move(crowd, dt);
    for (int a = 0; a < crowd.count; ++a) {
      CAPTURE(a);
      const double step = length(before.velocity(a)) * dt;
      bool inReach = false;
      for (int b = 0; b < crowd.count; ++b) {
        if (a == b || !crowd.meet(a, b)) continue;
        inReach = inReach || before.gap(a, b) < 1.001 * (step + length(before.velocity(b)) * dt);
        const double give = (queue ? 0.06 : 1) * lesser(crowd.radius[a], crowd.radius[b]);
        if (crowd.gap(a, b) < -give - 1e-6 * (crowd.radius[a] + crowd.radius[b])) FAIL("pressed into " << b);
      }
      REQUIRE((inReach || crowd.velocity(a) == before.velocity(a)));
      if (queue) REQUIRE(length(crowd.velocity(a)) * dt <= step + 1e-6 * (step + crowd.radius[a]));
    }
  }
}

TEST_CASE("avoid sinks no rows by a radius when each has hundreds in reach") {
  Dice dice(1);
  TestCrowd crowd(900, 1);
  for (int row = 0; row < crowd.count; ++row) {
    crowd.place(row, Vec2{double(row % 30), std::floor(row / 30.0)} * 3 + dice.point(0.4));
    crowd.vx[row] = dice.between(-500, 500);
    crowd.vy[row] = dice.between(-500, 500);
  }
  Avoider avoider;
  avoid(avoider, crowd, 1);
  move(crowd, 1);
  for (int a = 0; a < crowd.count; ++a) {
    for (int b = 0; b < a; ++b) {
      if (crowd.gap(a, b) < -1) FAIL(a << " is pressed into " << b);
    }
  }
}

TEST_CASE("avoid eases a pile apart by no more than a quarter of a radius") {
  Avoider avoider;
  for (const double side : {0.0, 10.0}) {
    Dice dice(2);
    TestCrowd crowd(400);
    for (int row = 0; row < crowd.count; ++row) crowd.place(row, dice.point(side));
    double fastest = 0;
    for (int frame = 0; frame < 120; ++frame) {
      crowd.vx = crowd.vy = std::vector<double>(crowd.x.size());
      avoid(avoider, crowd, 1);
      move(crowd, 1);
      for (int row = 0; row < crowd.count; ++row) fastest = greater(fastest, length(crowd.velocity(row)));
    }
    REQUIRE(fastest <= 1.25);
    // They cover a disc of radius 100, whose points lie at a mean of two thirds of that.
    double sum = 0;
    for (int row = 0; row < crowd.count; ++row) sum += length(crowd.at(row));
    REQUIRE(near(sum / crowd.count, 67, 10));
  }
}

TEST_CASE("a row gets out of the way of a firm one at any speed") {
  Avoider avoider;
  for (const double speed : {0.5, 3.0, 40.0}) {
    TestCrowd crowd(2);
    crowd.inverseMass[0] = 0;
    crowd.x[1] = 30;
    for (int frame = 0; frame * speed < 200; ++frame) {
      crowd.vx = {speed, 0, 0, 0};
      crowd.vy = {0, 0, 0, 0};
      avoid(avoider, crowd, 1);
      REQUIRE(crowd.velocity(0) == Vec2{speed, 0});
      move(crowd, 1);
      REQUIRE(crowd.gap(0, 1) > -1e-5);
    }
    REQUIRE(crowd.x[1] < 100);
  }
}
