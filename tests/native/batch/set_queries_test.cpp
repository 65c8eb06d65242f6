#include "batch/set_queries.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "batch/separator.hpp"
#include "collision/cast.hpp"
#include "collision/distance.hpp"
#include "host.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {
/// With an outlier the grid gives up, and the tree answers.
struct Rows {
  std::vector<double> x, y, size;
  Set set;

  Rows(Dice& dice, bool outlier) {
    set.count = dice.below(400);
    set.round = dice.below(2) == 0;
    for (int row = 0; row < set.count + 4; ++row) {
      x.push_back(outlier && row == 0 ? 1e6 : dice.below(200));
      y.push_back(dice.below(50) == 0 ? NAN : dice.between(0, 200));
      size.push_back(dice.below(6));
    }
    set.x = Column::of(x.data());
    set.y = Column::of(y.data());
    set.width = Column::of(size.data());
    if (!set.round) set.height = set.width;
  }
};

template <class CostOf>
void checkBest(const SetQueries::Answers& answers, const Set& askers, const Set& targets, CostOf costOf) {
  for (int row = 0; row < askers.count; row += 7) {
    std::pair<double, int> best{kInfinity, -1};
    for (int other = 0; other < targets.count; ++other) {
      if (askers.isUsable(row) && targets.isUsable(other))
        best = std::min(best, {costOf(shapeOf(askers, row), shapeOf(targets, other)), other});
    }
    REQUIRE(best == std::pair{answers.cost[row], answers.index[row]});
  }
}
}  // namespace

TEST_CASE("nearest and sweep equal the single calls in a loop") {
  SetQueries queries;
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Rows askers(dice, false);
    const Rows targets(dice, seed % 2 == 0);
    const Vec2 delta = dice.point(seed % 3 == 0 ? 500 : 20);
    checkBest(
        queries.nearest(askers.set, targets.set, kInfinity), askers.set, targets.set,
        [](const Shape& a, const Shape& b) { return nearest(Shape::circle(a.position, 0), b).distance; });
    checkBest(queries.sweep(askers.set, Column::of(delta.x), Column::of(delta.y), 1, targets.set), askers.set,
              targets.set,
              [&](const Shape& a, const Shape& b) { return sweep(a, delta, b).value_or(Hit{kInfinity}).t; });
  }
}

TEST_CASE("separate parts a pile") {
  std::array<double, 32> x{};
  std::array<double, 32> y{};
  const Set pile{30, true, Column::of(x.data()), Column::of(y.data()), Column::of(5.0)};
  PairFinder finder;
  Separator().run(pile, Column::of(1.0), 200, 1, finder);
  for (int i = 0; i < pile.count; ++i) {
    for (int j = 0; j < i; ++j) REQUIRE(between(distance(pile.positionOf(i), pile.positionOf(j)), 9.9, 80));
  }
}
