#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <tuple>

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "columns/random_set.hpp"
#include "set_queries/circle_sweep.hpp"
#include "set_queries/hit_finder.hpp"
#include "set_queries/nearest_finder.hpp"
#include "set_queries/overlap_finder.hpp"
#include "shapes/polygon_builder.hpp"
#include "shapes/row_shapes.hpp"

using namespace gamemath;
using namespace gamemath::testing;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

/// From one asker, which scans, to enough for the grid, the thinning and the tree.
struct Scene {
  Dice dice;
  Place place{dice};
  RandomSet targets{dice, place, 700};
  RandomSet others{dice, place, std::array{6, 60, 400}[dice.below(3)]};
  bool within = dice.below(3) == 0;
  RandomSet& askers = within ? targets : others;

  explicit Scene(unsigned seed) : dice(seed) {
    if (!within && dice.below(3) == 0) targets.addListing();
  }

  /// Some of the live askers: a double loop over all would take too long under the sanitizers.
  [[nodiscard]] std::vector<int> checkedAskers() const {
    std::vector<int> rows = liveRows(askers.set);
    std::erase_if(rows, [&](int row) { return row % (1 + askers.set.count / seeds(8)) != 0; });
    return rows;
  }

  [[nodiscard]] std::vector<int> targetsOf(int asker) const {
    std::vector<int> rows = liveRows(targets.set);
    std::erase_if(rows, [&](int row) {
      return (within && row == asker) || !canMeet(askers.set.layersOf(asker), targets.set.layersOf(row)) ||
             shareGroup(askers.set.group.bitsAt(asker), targets.set.group.bitsAt(row));
    });
    return rows;
  }

  [[nodiscard]] int skipped() const {
    return skippedRows(targets.set) + (within ? 0 : skippedRows(askers.set));
  }

  Column moves() {
    const double longest = place.step * std::array{0.0, 2.0, 2.0, 60.0}[dice.below(4)];
    return askers.column([&](int) { return dice.below(4) == 0 ? 0 : dice.between(-longest, longest); });
  }
};

/// Its t, target, and normal.
using Found = std::tuple<double, int, double, double>;

Found foundAt(const HitFinder::Hits& hits, int k) {
  return {hits.t[k], hits.target[k], hits.normalX[k], hits.normalY[k]};
}

template <class Cast>
std::vector<Found> everyHit(const Scene& scene, int asker, Cast cast) {
  std::vector<Found> hits;
  for (const int row : scene.targetsOf(asker)) {
    if (const auto hit = cast(shapeOf(scene.targets.set, row)))
      hits.emplace_back(hit->t, scene.targets.set.numberOf(row), hit->normal.x, hit->normal.y);
  }
  std::ranges::sort(hits);
  return hits;
}

Found firstOf(const std::vector<Found>& hits) { return hits.empty() ? Found{kInfinity, -1, 0, 0} : hits[0]; }

std::vector<std::pair<double, int>> byDistance(Vec2 point, const Set& set, const std::vector<int>& rows,
                                               double maxDistance) {
  std::vector<std::pair<double, int>> found;
  for (const int row : rows) {
    const double gap = nearest(Shape::circle(point, 0), shapeOf(set, row)).distance;
    if (gap <= maxDistance) found.emplace_back(gap, set.numberOf(row));
  }
  std::ranges::sort(found);
  return found;
}

std::vector<int> rowsOnLayers(const Set& set, std::uint32_t mask) {
  std::vector<int> rows = liveRows(set);
  std::erase_if(rows, [&](int row) { return (set.layer.bitsAt(row) & mask) == 0; });
  return rows;
}

Shape randomShape(Dice& dice, const Place& place, PolygonBuilder& builder) {
  const auto size = [&] { return place.step * (dice.below(2) == 0 ? dice.below(8) : dice.between(0, 12)); };
  Shape shape{Shape::Kind(dice.below(5)), place.point(dice)};
  const Vec2 turn = dice.below(3) == 0 ? Vec2{1, 0} : fromAngle(dice.between(0, kTurn));
  if (shape.kind == Shape::Kind::Circle || shape.kind == Shape::Kind::Capsule) shape.radius = size() / 2;
  if (shape.kind == Shape::Kind::Box || shape.kind == Shape::Kind::Polygon) shape.turn = turn;
  if (shape.kind == Shape::Kind::Capsule || shape.kind == Shape::Kind::Rectangle)
    shape.size = Vec2{size(), size()} - Vec2{size(), size()};
  if (shape.kind == Shape::Kind::Box) shape.size = {size(), size()};
  if (shape.kind == Shape::Kind::Box && dice.below(2) == 0) shape.radius = size() / 2;
  if (shape.kind != Shape::Kind::Polygon) return shape;
  std::vector<Vec2> star(3 + dice.below(12));
  for (std::size_t k = 0; k < star.size(); ++k)
    star[k] = fromAngle(kTurn * k / star.size()) * (size() + place.step);
  shape.polygon = &headerOf<Polygon>(builder.fromOutline(star));
  return shape;
}

}  // namespace

TEST_CASE("findOverlapping equals intersects in a loop") {
  OverlapFinder finder;
  PolygonBuilder builder;
  for (unsigned seed = 0; seed < seeds(60); ++seed) {
    Scene scene(seed);
    const Set& set = scene.targets.set;
    for (int query = 0; query < 4; ++query) {
      CAPTURE(seed, query);
      const Shape shape = randomShape(scene.dice, scene.place, builder);
      const std::uint32_t mask = query == 0 ? 6 : kAllLayers;
      std::vector<int> expected;
      for (const int row : rowsOnLayers(set, mask)) {
        if (intersects(shapeOf(set, row), shape)) expected.push_back(set.numberOf(row));
      }
      if (set.listing != nullptr) std::ranges::reverse(expected);
      const auto& found = finder.find(set, shape, mask);
      REQUIRE(std::vector(found.begin(), found.end()) == expected);
      REQUIRE(finder.skipped() == skippedRows(set));
    }
  }
}

TEST_CASE("the nearest rows are those of distance in a loop") {
  TargetSearch search;
  NearestFinder finder(search);
  for (unsigned seed = 0; seed < seeds(60); ++seed) {
    CAPTURE(seed);
    Scene scene(seed);
    const Set& set = scene.targets.set;
    const double maxDistance = std::array{kInfinity, kInfinity, scene.place.step, 0.0}[scene.dice.below(4)];
    const auto& answers = finder.nearest(scene.askers.set, set, maxDistance);
    REQUIRE(answers.skipped == scene.skipped());
    for (const int row : scene.checkedAskers()) {
      auto found = byDistance(scene.askers.set.positionOf(row), set, scene.targetsOf(row), maxDistance);
      found.emplace_back(kInfinity, -1);
      REQUIRE(found[0] == std::pair{answers.distance[row], answers.index[row]});
    }

    const Vec2 point = scene.place.point(scene.dice);
    const int k = std::array{0, 1, 7, 1000}[scene.dice.below(4)];
    auto expected = byDistance(point, set, rowsOnLayers(set, 3), maxDistance);
    expected.resize(std::min<std::size_t>(k, expected.size()));
    const auto& some = finder.kNearest(point, set, k, maxDistance, 3);
    std::vector<std::pair<double, int>> found(some.index.size());
    for (int at = 0; at < some.index.size(); ++at) found[at] = {some.distance[at], some.index[at]};
    REQUIRE(found == expected);
    REQUIRE(some.skipped == skippedRows(set));
  }
}

TEST_CASE("the first hits and all hits are those of sweep in a loop") {
  TargetSearch search;
  HitFinder firstFinder(search);
  HitFinder allFinder(search);
  for (unsigned seed = 0; seed < seeds(60); ++seed) {
    CAPTURE(seed);
    Scene scene(seed);
    const Set& movers = scene.askers.set;
    const Column vx = scene.moves();
    const Column vy = scene.moves();
    const auto& first = firstFinder.sweep(movers, vx, vy, 0.5, scene.targets.set);
    const auto& all = allFinder.sweepAll(movers, vx, vy, 0.5, scene.targets.set);
    REQUIRE((first.skipped == scene.skipped() && all.skipped == first.skipped));
    REQUIRE(std::ranges::is_sorted(all.mover));
    for (const int row : scene.checkedAskers()) {
      const auto expected = everyHit(scene, row, [&](const Shape& target) {
        return sweep(shapeOf(movers, row), Vec2{vx[row], vy[row]} * 0.5, target);
      });
      REQUIRE(foundAt(first, row) == firstOf(expected));
      std::vector<Found> found;
      for (const int& mover : std::ranges::equal_range(all.mover, movers.numberOf(row)))
        found.push_back(foundAt(all, static_cast<int>(&mover - all.mover.data())));
      REQUIRE(found == expected);
    }
  }
}

TEST_CASE("turned rows in groups get the distances and the hits of the single queries") {
  TargetSearch search;
  NearestFinder nearestFinder(search);
  HitFinder hitFinder(search);
  for (unsigned seed = 0; seed < seeds(40); ++seed) {
    CAPTURE(seed);
    Scene scene(seed);
    scene.targets.turn(scene.place);
    if (seed % 2 == 0) scene.others.turn(scene.place);
    const Set& askers = scene.askers.set;
    const Set& targets = scene.targets.set;
    const Column vx = scene.moves();
    const Column vy = scene.moves();
    const auto& answers = nearestFinder.nearest(askers, targets, kInfinity);
    const auto& hits = hitFinder.sweep(askers, vx, vy, 1, targets);
    REQUIRE((answers.skipped == scene.skipped() && hits.skipped == answers.skipped));
    for (const int row : scene.checkedAskers()) {
      // Beyond the stated range, rounding is larger than the rows.
      if (largestPart(askers.positionOf(row)) > 1e8) continue;
      auto gaps = byDistance(askers.positionOf(row), targets, scene.targetsOf(row), kInfinity);
      gaps.emplace_back(kInfinity, -1);
      REQUIRE_THAT(answers.distance[row],
                   WithinAbs(gaps[0].first, 1e-6 * scene.place.step) || WithinRel(gaps[0].first, 1e-9));
      const auto cast = [&](const Shape& target) {
        return sweep(shapeOf(askers, row), {vx[row], vy[row]}, target);
      };
      REQUIRE_THAT(hits.t[row], WithinAbs(std::get<0>(firstOf(everyHit(scene, row, cast))), 1e-5));
    }
  }
}

TEST_CASE("rays hit what raycast hits in a loop") {
  TargetSearch search;
  HitFinder finder(search);
  for (unsigned seed = 0; seed < seeds(30); ++seed) {
    CAPTURE(seed);
    Scene scene(seed);
    Set starts = scene.askers.set;
    starts.round = true;
    starts.width = starts.height = {};
    const Vec2 end = scene.place.point(scene.dice);
    const auto& hits =
        finder.raycast(starts, Column::of(end.x), Column::of(end.y), scene.targets.set, scene.within);
    for (const int row : scene.checkedAskers()) {
      const auto ray = [&](const Shape& target) { return raycast(starts.positionOf(row), end, target); };
      REQUIRE(foundAt(hits, row) == firstOf(everyHit(scene, row, ray)));
    }
  }
}

TEST_CASE("the closed form for circles has the bits of sweep, also head-on, grazing and touching") {
  Dice dice(1);
  int hits = 0;
  for (unsigned round = 0, rounds = seeds(30000); round < rounds; ++round) {
    const Place place(dice);
    const Shape target = Shape::circle(place.point(dice), place.step * dice.below(4));
    const double radius = place.step * dice.below(3) / 2;
    const auto aroundRim = [&] {
      const double angle = dice.below(2) == 0 ? dice.below(4) * kPi / 2 : dice.between(0, kTurn);
      return target.position + fromAngle(angle) * (radius + target.radius);
    };
    const Vec2 from = dice.below(8) == 0 ? aroundRim() : place.point(dice);
    const Vec2 delta = (aroundRim() - from) * std::array{1.0, 2.0, 0.9, 1e3}[dice.below(4)];
    if (delta == Vec2{}) continue;
    const auto expected = sweep(Shape::circle(from, radius), delta, target);
    const auto found =
        sweepCircles(from, radius, delta, normalize(delta), length(delta), target.position, target.radius);
    const bool same = found.has_value() == expected.has_value() &&
                      (!found || (found->t == expected->t && found->normal == expected->normal));
    if (!same) FAIL("round " << round);
    hits += found ? 1 : 0;
  }
  CHECK(hits > 10000);
}
