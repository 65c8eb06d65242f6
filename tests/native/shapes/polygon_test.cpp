#include <catch2/catch_test_macros.hpp>

#include "shapes/convex.hpp"
#include "shapes/outline.hpp"
#include "shapes/outlines.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

Outline outlineOf(const Polygon& polygon) {
  const Vec2* first = polygon.outline.in(&polygon);
  return {first, first + polygon.outline.count};
}

Outline cleaned(const Outline& outline) {
  PolygonBuilder builder;
  return outlineOf(headerOf<Polygon>(builder.fromOutline(outline)));
}

}  // namespace

TEST_CASE("cleaning drops repeats, points in line and whiskers") {
  const Outline square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
  CHECK(cleaned({{0, 0}, {0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 1}, {0, 0}}) == square);
  CHECK(cleaned({{0, 0}, {4, 0}, {4, 2}, {9, 2}, {4, 2}, {4, 4}, {0, 4}}) == square);
  CHECK(cleaned({{1, 1}, {3, 3}, {0, 0}}) == Outline{{0, 0}, {3, 3}});
  CHECK(cleaned({{1, 1}, {1, 1}}) == Outline{{1, 1}});
}

TEST_CASE("any finite outline is refused or prepared, and cleaning it again changes nothing") {
  int prepared = 0;
  for (unsigned seed = 0; seed < 4000; ++seed) {
    Dice dice(seed);
    const auto number = [&] {
      return (dice.below(5) - 2) *
             (seed % 2 == 0 ? 0.1 : std::array{1e-300, 1e-160, 1e-9, 1.0, 1e49}[dice.below(5)]);
    };
    Outline outline(1 + dice.below(7));
    for (Vec2& point : outline) point = {number(), number()};
    CAPTURE(seed);
    if (failureOf([&] { outline = cleaned(outline); })) continue;
    ++prepared;
    REQUIRE(cleaned(outline) == outline);
  }
  CHECK(prepared > 2000);
}

TEST_CASE("an outline that touches itself, a pentagram and too many vertices are refused") {
  Outline pentagram;
  for (int k = 0; k < 5; ++k) pentagram.push_back(fromAngle(2 * k * kTurn / 5));
  CHECK(failureOf([&] { cleaned(pentagram); }) == failures::kOutlineCrosses);
  CHECK(failureOf([] { cleaned({{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}); }) == failures::kOutlineCrosses);
  Dice dice(0);
  CHECK(failureOf([&] { cleaned(star(dice, kMaxVertices + 1, 1)); }) == failures::kTooManyVertices);
}

TEST_CASE("the faces of a decomposition are convex, few, and fill the polygon") {
  Decomposition decomposition;
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Outline ring = star(dice, 5 + dice.below(40), 10);
    int reflex = 0;
    for (std::size_t k = 0; k < ring.size(); ++k) {
      const Vec2 middle = ring[(k + 1) % ring.size()];
      reflex += cross(middle - ring[k], ring[(k + 2) % ring.size()] - middle) < 0 ? 1 : 0;
    }
    auto& edges = decomposition.split(ring);
    double filled = 0;
    int faces = 0;
    for (int start = 0; start < edges.size(); ++start) {
      Outline face;
      for (int edge = start; edges[edge].next >= 0; edge = std::exchange(edges[edge].next, -1))
        face.push_back(edges[edge].from);
      if (face.empty()) continue;
      REQUIRE(isConvex(face));
      filled += shoelace(face);
      ++faces;
    }
    REQUIRE(near(filled, shoelace(ring)));
    REQUIRE(faces <= 2 * reflex + 1);
  }
}

TEST_CASE("a hull is made of given points, and has every point on the inner side of each edge") {
  PolygonBuilder builder;
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Outline points(1 + dice.below(30));
    for (Vec2& point : points) point = {double(dice.below(8)), double(dice.below(8))};
    const Outline hull = outlineOf(headerOf<Polygon>(builder.hullOf(points)));
    for (std::size_t k = 0; k < hull.size(); ++k) {
      const Vec2 edge = hull[(k + 1) % hull.size()] - hull[k];
      REQUIRE(std::ranges::count(points, hull[k]) > 0);
      REQUIRE(std::ranges::all_of(points, [&](Vec2 point) { return cross(edge, point - hull[k]) >= 0; }));
    }
  }
}
