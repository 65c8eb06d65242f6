#include "crowds/separator.hpp"

#include <catch2/catch_test_macros.hpp>

#include "crowds.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("separate parts a pile") {
  TestCrowd pile(30);
  Separator().run(pile.set(), Column::of(1.0), 200, 1);
  for (int i = 0; i < pile.count; ++i) {
    for (int j = 0; j < i; ++j) REQUIRE((pile.gap(i, j) > -0.1 && pile.gap(i, j) < 70));
  }
}

TEST_CASE("separate parts lone pairs exactly, by their inverse masses") {
  Separator separator;
  for (unsigned seed = 0; seed < 50; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    TestCrowd crowd(2 * (1 + dice.below(20)));
    const Vec2 origin = dice.point(1e7);
    for (int row = 0; row < crowd.count; ++row) {
      crowd.radius[row] = dice.between(0.01, 0.05);
      crowd.inverseMass[row] = row % 2 + dice.below(3);
      crowd.place(row, origin + Vec2{double(row - row % 2), 0} + dice.point(seed % 5 == 0 ? 0 : 0.007));
    }
    const TestCrowd before = crowd;
    separator.run(crowd.set(), Column::of(crowd.inverseMass.data()), 1, 1);
    for (int row = 0; row < crowd.count; row += 2) {
      REQUIRE(near(crowd.gap(row, row + 1), 0, 1e-8));
      const double share = crowd.inverseMass[row] / (crowd.inverseMass[row] + crowd.inverseMass[row + 1]);
      REQUIRE(near(distance(crowd.at(row), before.at(row)), -before.gap(row, row + 1) * share, 1e-8));
    }
  }
}

TEST_CASE("separate spreads a dense pile of rectangles") {
  Dice dice(1);
  TestCrowd crowd(1000, 10);
  for (int row = 0; row < crowd.count; ++row) crowd.place(row, dice.point(3));
  Separator().run(crowd.set(crowd.radius.data()), Column::of(1.0), 20, 1);
  // They cover a disc of radius 178, whose points lie at a mean of two thirds of that.
  double sum = 0;
  for (int row = 0; row < crowd.count; ++row) sum += length(crowd.at(row));
  REQUIRE(near(sum / crowd.count, 119, 20));
}
