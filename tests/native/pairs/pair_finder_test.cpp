#include "pairs/pair_finder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "collision/contact.hpp"
#include "collision/simple_tests.hpp"
#include "columns/random_set.hpp"
#include "host.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

using Pairs = std::vector<std::pair<int, int>>;

/// Random rows, many on a lattice so that neighbours touch but for rounding.
template <class Number>
struct Scene {
  std::vector<Number> x, y, width, height;
  std::vector<std::int32_t> layer, mask;
  Set set;

  Scene(Dice& dice, double step, double offset) {
    set.count = dice.below(250);
    set.round = dice.below(2) == 0;
    const int side = 2 + dice.below(30);
    for (int row = 0; row < set.count + 4; ++row) {
      const double stretch = dice.below(20) == 0 ? dice.between(0, 40) : 1;
      x.push_back(dice.below(50) == 0 ? NAN : offset + step * dice.below(side));
      y.push_back(dice.below(50) == 0 ? 1e30 : offset + step * dice.below(side));
      width.push_back(step * stretch * (set.round ? 0.5 : 1));
      height.push_back(step * (dice.below(20) == 0 ? dice.between(0, 40) : 1));
      layer.push_back(1 << dice.below(3));
      mask.push_back(dice.below(8));
    }
    set.x = Column::of(x.data());
    set.y = Column::of(y.data());
    set.width = Column::of(width.data());
    if (!set.round) set.height = Column::of(height.data());
    if (dice.below(2) == 0) return;
    set.layer = Column::of(layer.data());
    set.mask = Column::of(mask.data());
  }
};

bool singleTest(const Set& a, int i, const Set& b, int j) {
  if (a.round && b.round) return circleOverlap(a.x[i], a.y[i], a.width[i], b.x[j], b.y[j], b.width[j]);
  if (a.round) return circleRectOverlap(a.x[i], a.y[i], a.width[i], b.x[j], b.y[j], b.width[j], b.height[j]);
  if (b.round) return singleTest(b, j, a, i);
  return aabbOverlap({a.x[i], a.y[i], a.width[i], a.height[i]}, {b.x[j], b.y[j], b.width[j], b.height[j]});
}

Pairs doubleLoop(const Set& a, const Set& b) {
  Pairs pairs;
  for (int i = 0; i < a.count; ++i) {
    for (int j = &a == &b ? i + 1 : 0; j < b.count; ++j) {
      if (std::isnan(a.x[i] + b.x[j]) || !canMeet(a.layersOf(i), b.layersOf(j))) continue;
      if (singleTest(a, i, b, j)) pairs.emplace_back(i, j);
    }
  }
  return pairs;
}

Pairs sorted(const PairList& list) {
  Pairs pairs;
  list.forEach([&](int a, int b) { pairs.emplace_back(a, b); });
  std::ranges::sort(pairs);
  return pairs;
}

template <class Number>
void checkAgainstDoubleLoop(unsigned seed) {
  Dice dice(seed);
  const double step = std::pow(10, dice.between(-2, 4));
  const double offset = dice.below(2) == 0 ? 0 : dice.between(-1e7, 1e7);
  const Scene<Number> first(dice, step, offset);
  const Scene<Number> second(dice, step, offset);
  for (const Set* other : {&first.set, &second.set}) {
    const Pairs expected = doubleLoop(first.set, *other);
    PairFinder finder;
    REQUIRE(sorted(finder.find(first.set, *other)) == expected);
    PairList fromHulls;
    HullPairs().run(finder.firstRows(), finder.secondRows(), fromHulls);
    REQUIRE(sorted(fromHulls) == expected);
  }
}

}  // namespace

TEST_CASE("the sweep and the tree each equal a double loop") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    checkAgainstDoubleLoop<float>(seed);
    checkAgainstDoubleLoop<double>(seed);
  }
}

TEST_CASE("pairs are exact among parked piles, strays and giants") {
  PairFinder finder;
  for (unsigned seed = 0; seed < seeds(40); ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Place place(dice);
    const RandomSet first(dice, place, 300);
    const RandomSet second(dice, place, 300);
    const Set& a = first.set;
    const Set& b = seed % 2 == 0 ? a : second.set;
    Pairs expected;
    const std::vector<int> others = liveRows(b);
    for (const int i : liveRows(a)) {
      for (const int j : others) {
        if ((&a != &b || a.numberOf(i) < a.numberOf(j)) && canMeet(a.layersOf(i), b.layersOf(j)) &&
            overlaps(a[i], b[j]))
          expected.emplace_back(i, j);
      }
    }
    REQUIRE(sorted(finder.find(a, b)) == expected);
    REQUIRE(finder.skipped() == skippedRows(a) + (&a == &b ? 0 : skippedRows(b)));
  }
}

TEST_CASE("turned rows in groups pair as intersects says, in the sweep, the scan and the hulls") {
  PairFinder finder;
  for (unsigned seed = 0; seed < seeds(60); ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Place place(dice);
    RandomSet first(dice, place, seed % 3 == 0 ? 20 : 150);
    RandomSet second(dice, place, 150);
    first.turn(place);
    if (dice.below(2) == 0) second.turn(place);
    const Set& a = first.set;
    const Set& b = seed % 4 == 0 ? a : second.set;
    Pairs expected;
    const std::vector<int> others = liveRows(b);
    for (const int i : liveRows(a)) {
      for (const int j : others) {
        if ((&a != &b || a.numberOf(i) < a.numberOf(j)) && canMeet(a.layersOf(i), b.layersOf(j)) &&
            !shareGroup(a.group.bitsAt(i), b.group.bitsAt(j)) && intersects(shapeOf(a, i), shapeOf(b, j)))
          expected.emplace_back(i, j);
      }
    }
    REQUIRE(sorted(finder.find(a, b)) == expected);
    REQUIRE(finder.skipped() == skippedRows(a) + (&a == &b ? 0 : skippedRows(b)));
    PairList fromHulls;
    HullPairs().run(finder.firstRows(), finder.secondRows(), fromHulls);
    REQUIRE(sorted(fromHulls) == expected);
  }
}

TEST_CASE("rows that share thousands of strips are paired once") {
  // Enough small rows for the strips to be low, and for the two tall ones to get entries.
  constexpr int kRows = 20000;
  std::vector<double> x(kRows, 0);
  std::vector<double> y(kRows, 0);
  std::vector<double> height(kRows, 1);
  for (int row = 2; row < kRows; ++row) x[row] = y[row] = 2 * row;
  height[0] = height[1] = 14000;
  const Set set{
      kRows, false, Column::of(x.data()), Column::of(y.data()), Column::of(1.0), Column::of(height.data())};
  CHECK(sorted(PairFinder().find(set, set)) == Pairs{{0, 1}});
}

TEST_CASE("a negative radius is refused") {
  std::array<float, 4> values{1, -1};
  const Column column = Column::of(values.data());
  const Set set{.count = 2, .round = true, .x = column, .y = column, .width = column};
  PairFinder finder;
  CHECK(failureOf([&] { finder.find(set, set); }) == failures::kNegativeRadius);
}

TEST_CASE("rows past the count are never read as rows") {
  std::array<float, 4> values{-1, -1, -1, -1};
  const Column column = Column::of(values.data());
  const Set set{.count = 0, .round = true, .x = column, .y = column, .width = column};
  CHECK(PairFinder().find(set, set).size() == 0);
}
