#include "crowds/near_pairs.hpp"

#include <catch2/catch_test_macros.hpp>

#include "crowds.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {
/// Compares the pairs found with a double loop. `heights` makes the rows rectangles.
void checkPairs(NearPairs& finder, TestCrowd& rows, double* heights = nullptr) {
  Crowd crowd;
  crowd.load(rows.set(heights), Column::of(rows.inverseMass.data()));
  // The first search sorts the crowd, and a later one finds it sorted.
  if (rows.count % 3 == 0) finder.find(crowd);
  const RowPairs& pairs = finder.find(crowd);
  std::vector<int> table(std::size_t(rows.count) * rows.count);
  int* times = table.data();
  for (int k = 0; k < pairs.size(); ++k) {
    const int a = crowd.numberOf(pairs.a()[k]);
    const int b = crowd.numberOf(pairs.b()[k]);
    ++times[lesser(a, b) * rows.count + greater(a, b)];
  }
  const double* x = rows.x.data();
  const double* y = rows.y.data();
  const double* size = rows.radius.data();
  const auto overlap = [&](int a, int b) {
    if (heights == nullptr) return std::hypot(x[a] - x[b], y[a] - y[b]) < size[a] + size[b];
    return x[a] < x[b] + size[b] && x[b] < x[a] + size[a] && y[a] < y[b] + heights[b] &&
           y[b] < y[a] + heights[a];
  };
  for (int a = 0; a < rows.count; ++a) {
    for (int b = a; b < rows.count; ++b) {
      const int found = times[a * rows.count + b];
      const bool right = found == 0 ? a == b || !overlap(a, b) || !rows.meet(a, b) ||
                                          rows.inverseMass[a] + rows.inverseMass[b] == 0
                                    : found == 1 && a != b && rows.meet(a, b);
      if (!right) FAIL("rows " << a << " and " << b << " were paired " << found << " times");
    }
  }
}
}  // namespace

TEST_CASE("every overlapping pair is found once") {
  NearPairs finder;
  for (unsigned seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    TestCrowd rows = awkwardCrowd(dice);
    std::vector<double> heights = rows.radius;
    for (double& height : heights) height *= std::pow(10, dice.between(-1, 1) * (seed % 3));
    checkPairs(finder, rows, seed % 2 == 0 ? nullptr : heights.data());
  }
}

TEST_CASE("a crowded cell is searched in full unless it is a pile") {
  NearPairs finder;
  Dice dice(1);
  TestCrowd rows(1200);
  SECTION("small rows packed among large ones") {
    for (int row = 0; row < rows.count; ++row) {
      rows.radius[row] = row % 3 == 0 ? 0.1 : 5;
      rows.place(row, dice.point(row % 3 == 0 ? 2 : 300));
    }
  }
  SECTION("thirty floors, each on its own layer") {
    for (int row = 0; row < rows.count; ++row) {
      rows.layer[row] = rows.mask[row] = 1 << (row % 30);
      rows.place(row, dice.point(25));
    }
  }
  SECTION("rows that ignore each other, heaped on a few that they do not") {
    for (int row = 0; row < rows.count; ++row) {
      rows.layer[row] = row < 5 ? 1 : 2;
      rows.mask[row] = row < 5 ? 3 : 1;
      rows.place(row, dice.point(6));
    }
  }
  SECTION("where grid units pass 31 bits") {
    for (int row = 0; row < rows.count; ++row)
      rows.place(row, Vec2{1, 1} * (0x1p31 * 5 / 254) + dice.point(200));
  }
  checkPairs(finder, rows);
  REQUIRE(finder.sampled().empty());
}

TEST_CASE("long walls meet every small row that they cross") {
  Dice dice(3);
  TestCrowd rows(2000, 2);
  std::vector<double> heights = rows.radius;
  for (int row = 0; row < rows.count; ++row) {
    rows.place(row, dice.point(2000));
    if (row < 100) (row % 2 == 0 ? rows.radius : heights)[row] = std::pow(10, dice.between(3, 4));
  }
  NearPairs finder;
  checkPairs(finder, rows, heights.data());
}

TEST_CASE("a pile takes no pairs from rows that are far from it") {
  NearPairs finder;
  Crowd crowd;
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    // A square lattice in which each row overlaps its four neighbours, and as many rows in a pile.
    constexpr int kSide = 40;
    TestCrowd rows(2 * kSide * kSide);
    const Vec2 pile = Vec2{-5000, -5000} + dice.point(1000);
    for (int row = 0; row < rows.count; ++row) {
      const int line = row / kSide;
      rows.place(row,
                 line < kSide ? Vec2{9.0 * (row % kSide), 9.0 * line} : pile + dice.point(seed % 3 * 10));
    }
    crowd.load(rows.set(), Column::of(1.0));
    const RowPairs& pairs = finder.find(crowd);
    int found = 0;
    for (int k = 0; k < pairs.size(); ++k) {
      const int a = crowd.numberOf(pairs.a()[k]);
      found += a < kSide * kSide && rows.gap(a, crowd.numberOf(pairs.b()[k])) < 0 ? 1 : 0;
    }
    REQUIRE(found == 2 * kSide * (kSide - 1));
  }
}

TEST_CASE("a pile has only a few pairs for each row") {
  Dice dice(2);
  TestCrowd rows(20000);
  for (int row = 0; row < rows.count; ++row) {
    rows.place(row, dice.point(15));
    rows.radius[row] = row % 2 == 0 ? 5 : 50;
  }
  Crowd crowd;
  crowd.load(rows.set(), Column::of(1.0));
  REQUIRE(NearPairs().find(crowd).size() < 64 * rows.count);
}
