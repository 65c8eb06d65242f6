#include <catch2/catch_test_macros.hpp>
#include <map>

#include "columns/duplicates.hpp"
#include "columns/random_set.hpp"
#include "columns/row_list.hpp"
#include "columns/row_quad.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("layers keep their low 32 bits in every type of column") {
  std::array<double, 4> doubles{-1, 2147483648, 4294967295, 5};
  std::array<std::int32_t, 4> integers{-1, INT32_MIN, -1, 5};
  const std::array<std::uint32_t, 4> expected{0xFFFFFFFF, 0x80000000, 0xFFFFFFFF, 5};
  for (const Column column : {Column::of(doubles.data()), Column::of(integers.data())}) {
    for (int row = 0; row < 4; ++row) {
      CHECK(column.bitsAt(row) == expected[row]);
      CHECK(std::uint32_t{column.bitsOfQuad(0)[row]} == expected[row]);
      CHECK(std::uint32_t{column.bitsOf(3 - kLanes)[row]} == expected[3 - row]);
    }
  }
}

TEST_CASE("offsets from an origin keep what a float would lose far out") {
  std::array<double, 4> x{1e7 + 0.25, 1e7 - 0.125, 1e7, 1e7 + 3};
  const Set set{4, false, Column::of(x.data()), Column::of(1.0), Column::of(-2.0), Column::of(4.0)};
  const RowQuad quad = RowQuad::at(set, 0, {1e7, 0});
  CHECK(std::bit_cast<std::array<float, 4>>(quad.x) == std::array{-0.75F, -1.125F, -1.0F, 2.0F});
  CHECK((quad.y[3] == 3 && quad.halfWidth[3] == 1 && quad.halfHeight[3] == 2));
}

TEST_CASE("a row is usable if it is listed and finite, alone or among four") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    RandomSet rows(dice, Place(dice), 200);
    if (seed % 2 == 0) rows.addListing();
    const Set& set = rows.set;
    std::vector<int> alone;
    std::vector<int> amongFour;
    int skipped = 0;
    for (int row = 0; row < set.count; ++row) {
      if (set.isUsable(row)) alone.push_back(row);
    }
    for (int row = 0; row < set.count; row += 4) {
      for (unsigned lanes = laneBits(set.usableAt(row, skipped)); lanes != 0; lanes &= lanes - 1)
        amongFour.push_back(row + std::countr_zero(lanes));
    }
    REQUIRE(alone == liveRows(set));
    REQUIRE(amongFour == alone);
    REQUIRE(skipped == skippedRows(set));
  }
}

TEST_CASE("a negative radius is refused only in a row of the set") {
  std::array<double, 4> radius{1, -1e-300, 1, -1};
  std::array<std::int32_t, 4> listing{0, -1, 1, 2};
  Set set{.count = 3, .round = true, .width = Column::of(radius.data())};
  CHECK(failureOf([&] { return set.usableAt(0); }) == failures::kNegativeRadius);
  set.listing = listing.data();
  CHECK(laneBits(set.usableAt(0)) == 0b0101);
}

TEST_CASE("thinning keeps the two lowest of equal rows, and few more") {
  DuplicateFilter filter;
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const RandomSet rows(dice, Place(dice), 400);
    Set thinned = rows.set;
    const int dropped = filter.thinOut(thinned);
    std::map<std::array<double, 6>, std::map<int, bool>> groups;
    for (const int row : liveRows(rows.set)) {
      const Layers layers = thinned.layersOf(row);
      groups[{thinned.x[row], thinned.y[row], thinned.width[row], thinned.height[row], double(layers.layer),
              double(layers.mask)}][thinned.numberOf(row)] = isListed(thinned, row);
    }
    for (const auto& [fields, kept] : groups) {
      REQUIRE((kept.begin()->second && (kept.size() == 1 || std::next(kept.begin())->second)));
      REQUIRE(std::ranges::count_if(kept, [](auto entry) { return entry.second; }) <= 16);
    }
    REQUIRE(liveRows(thinned).size() + dropped == liveRows(rows.set).size());
  }
}

TEST_CASE("a list of rows passes if each is in range and there once, whatever came before") {
  RowList list;
  std::vector<std::int32_t> rows(70);
  for (int k = 0; k < 70; ++k) rows[k] = 2 * k;
  CHECK(list.inspect(rows, 139) == 139);
  CHECK(list.inspect(rows, 138) == -1);
  CHECK((list.listing()[6] == 3 && list.listing()[7] == -1));
  std::swap(rows[3], rows[69]);
  CHECK(list.inspect(rows, 200) == 139);
  CHECK((list.listing()[6] == 69 && list.listing()[138] == 3));
  for (const int at : {0, 40, 69}) {
    for (const int wrong : {-1, 200, rows[1]}) {
      const int right = std::exchange(rows[at], wrong);
      CHECK(list.inspect(rows, 200) == -1);
      CHECK(list.inspect(rows, 200) == -1);
      rows[at] = right;
      CHECK(list.inspect(rows, 200) == 139);
    }
  }
}
