#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <numeric>
#include <string>
#include <vector>

#include "columns/set.hpp"
#include "host.hpp"

namespace gamemath::testing {

/// `SEEDS=50` runs 50 times the random cases.
inline unsigned seeds(unsigned usual) {
  const char* factor = std::getenv("SEEDS");
  return usual * (factor != nullptr ? std::stoi(factor) : 1);
}

/// The scale and the place that the sets of one test share.
struct Place {
  double step;
  double offset;
  int side;

  explicit Place(Dice& dice)
      : step(dice.below(3) == 0 ? 16 : std::pow(10, dice.between(-2, 4))),
        offset(dice.below(2) == 0 ? 0 : dice.between(-1e7, 1e7)),
        side(2 + dice.below(40)) {}

  /// On a lattice half of the time, where things touch but for rounding.
  Vec2 point(Dice& dice) const {
    const Vec2 steps = dice.below(2) == 0 ? Vec2{dice.between(0, side), dice.between(0, side)}
                                          : Vec2{double(dice.below(side)), double(dice.below(side))};
    return Vec2{offset, offset} + steps * step;
  }
};

/// A set with what games put in them: mixed column types, giants, strays, NaN, parked piles, layers and row
/// numbers out of order. Its columns end where a Column's may, so that the sanitizer sees any read past them.
class RandomSet {
 public:
  Set set;

  RandomSet(Dice& dice, const Place& place, int mostRows) : dice_(dice) {
    set.count = dice.below(mostRows + 1);
    set.round = dice.below(2) == 0;
    const bool strays = dice.below(3) == 0;
    const bool pooled = dice.below(3) == 0;
    const Vec2 parking = dice.below(2) == 0 ? place.point(dice) : Vec2{-9999, -9999};
    const bool parkedAsPoints = dice.below(2) == 0;
    std::vector<Vec2> points;
    std::vector<bool> parked;
    for (int row = 0; row < set.count; ++row) {
      parked.push_back(pooled && dice.below(2) == 0);
      points.push_back(parked.back() ? parking : place.point(dice));
      if (strays && dice.below(60) == 0)
        (dice.below(2) == 0 ? points.back().x : points.back().y) =
            std::array{double(NAN), -kInfinity, 1e6 * place.step, -1e20, 1e45}[dice.below(5)];
    }
    floats_ = dice.below(2) == 0;
    set.x = column([&](int row) { return points[row].x; });
    set.y = column([&](int row) { return points[row].y; });
    const auto sizes = [&](double unit, double least) {
      if (!pooled && dice.below(3) == 0) return Column::of(dice.below(4) == 0 ? 0 : unit);
      return column([&](int row) {
        if (parked[row]) return parkedAsPoints ? 0 : unit;
        if (strays && dice.below(100) == 0) return dice.below(2) == 0 ? NAN : unit * dice.between(0, 60);
        return dice.below(4) == 0 ? unit * std::max(least, dice.between(-1, 3)) : unit;
      });
    };
    set.width = set.round ? sizes(place.step / 2, 0) : sizes(place.step, -1);
    if (!set.round) set.height = sizes(place.step, -1);
    if (dice.below(2) == 0) {
      const int parkedMask = dice.below(3);
      set.layer = bits([&](int row) { return parked[row] ? 1 : 1 << dice.below(3); });
      if (dice.below(4) != 0)
        set.mask = bits([&](int row) { return parked[row] ? parkedMask : dice.below(8); });
    }
    if (dice.below(3) == 0) {
      std::vector<std::int32_t>& numbers = integers_.emplace_back(set.count);
      std::iota(numbers.rbegin(), numbers.rend(), 5);
      set.numbers = numbers.data();
    }
  }

  RandomSet(const RandomSet&) = delete;
  RandomSet& operator=(const RandomSet&) = delete;

  /// Another column over the same rows. Its padding holds what no row may be mistaken for.
  template <class ValueAt>
  Column column(ValueAt valueAt) {
    const auto filled = [&](auto& columns) {
      auto& values = columns.emplace_back(roundUpToLanes(set.count), -1);
      for (int row = 0; row < set.count; ++row) values[row] = valueAt(row);
      return Column::of(values.data());
    };
    return floats_ != (dice_.below(8) == 0) ? filled(singles_) : filled(doubles_);
  }

  /// Makes the rows boxes or capsules, and may put them in groups.
  void turn(const Place& place) {
    set.kind = dice_.below(2) == 0 ? Set::Kind::Box : Set::Kind::Capsule;
    if (std::exchange(set.round, false))
      set.height = column([&](int) { return place.step * dice_.between(-9, 9); });
    if (set.kind == Set::Kind::Box)
      set.rotation = column([&](int) { return dice_.below(2) == 0 ? 0 : dice_.between(-9, 9); });
    if (dice_.below(2) == 0) set.radius = column([&](int) { return place.step * dice_.below(3) / 4; });
    if (dice_.below(2) == 0) set.group = bits([&](int) { return dice_.below(3); });
  }

  /// Leaves some rows out, and lists the others backward.
  void addListing() {
    std::vector<std::int32_t>& listing = integers_.emplace_back(roundUpToLanes(set.count), 0);
    for (int row = 0; row < set.count; ++row) listing[row] = dice_.below(3) == 0 ? -1 : set.count - 1 - row;
    set.listing = listing.data();
  }

 private:
  template <class BitsAt>
  Column bits(BitsAt bitsAt) {
    if (dice_.below(3) == 0)
      return column([&](int row) { return dice_.below(300) == 0 ? NAN : bitsAt(row); });
    std::vector<std::int32_t>& values = integers_.emplace_back(roundUpToLanes(set.count), -1);
    for (int row = 0; row < set.count; ++row) values[row] = bitsAt(row);
    // JS leaves any number in the `uniform` of a column that is not.
    return {Column::Type::Int32, values.data(), NAN};
  }

  Dice& dice_;
  bool floats_ = false;
  std::deque<std::vector<float>> singles_;
  std::deque<std::vector<double>> doubles_;
  std::deque<std::vector<std::int32_t>> integers_;
};

inline bool isListed(const Set& set, int row) { return set.listing == nullptr || set.listing[row] >= 0; }

inline bool isFinite(const Set& set, int row) {
  return std::ranges::all_of(std::array{set.x, set.y, set.width, set.height, set.layer, set.mask, set.group,
                                        set.rotation, set.radius},
                             [&](const Column& column) { return column.isFiniteAt(row); });
}

/// The rows that take part in a query.
inline std::vector<int> liveRows(const Set& set) {
  std::vector<int> rows;
  for (int row = 0; row < set.count; ++row) {
    if (isListed(set, row) && isFinite(set, row)) rows.push_back(row);
  }
  return rows;
}

inline int skippedRows(const Set& set) {
  int skipped = 0;
  for (int row = 0; row < set.count; ++row) skipped += isListed(set, row) && !isFinite(set, row) ? 1 : 0;
  return skipped;
}

}  // namespace gamemath::testing
