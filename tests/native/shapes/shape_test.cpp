#include <catch2/catch_test_macros.hpp>

#include "shapes/ellipse.hpp"
#include "shapes/outlines.hpp"
#include "shapes/transformed.hpp"

using namespace gamemath;
using namespace gamemath::testing;
using Kind = Shape::Kind;

namespace {

const Outline kTriangle{{1, 0}, {7, 0}, {1, 3}};

}  // namespace

TEST_CASE("every kind has its area, centroid and bounds") {
  PolygonBuilder builder;
  struct Case {
    Shape shape;
    double area;
    Vec2 centroid;
    Aabb bounds;
  };
  for (const Case& known : {
           Case{Shape::circle({1, 2}, 3), 9 * kPi, {1, 2}, {{-2, -1}, {4, 5}}},
           Case{Shape::rectangle({1, 2}, {-4, 6}), 24, {-1, 5}, {{-3, 2}, {1, 8}}},
           Case{{Kind::Box, {1, 2}, {4, 2}, 1, {0, 1}}, 20 + kPi, {1, 2}, {{-1, -1}, {3, 5}}},
           Case{{Kind::Capsule, {1, 2}, {3, -4}, 1}, 10 + kPi, {2.5, 0}, {{0, -3}, {5, 3}}},
           Case{{Kind::Capsule, {1, 2}, {3, -4}}, 0, {2.5, 0}, {{1, -2}, {4, 2}}},
           Case{polygonOf(builder, kTriangle, {10, 0}, kPi / 2), 9, {9, 3}, {{7, 1}, {10, 7}}},
       }) {
    CAPTURE(int(known.shape.kind));
    CHECK(near(area(known.shape), known.area));
    CHECK(known.shape.isFlat() == (known.area == 0));
    CHECK(equals(centroid(known.shape), known.centroid, 1e-9));
    CHECK(equals(bounds(known.shape).min, known.bounds.min, 1e-9));
    CHECK(equals(bounds(known.shape).max, known.bounds.max, 1e-9));
  }
}

TEST_CASE("bounding discs reach the farthest vertex") {
  PolygonBuilder builder;
  const Shape triangle = polygonOf(builder, kTriangle, {10, 0}, 1);
  CHECK(near(boundingDisc(triangle).radius, std::sqrt(17)));
  CHECK(boundingDiscAtAnyTurn(triangle).centre == Vec2{10, 0});
  CHECK(boundingDiscAtAnyTurn(triangle).radius == 7);
}

TEST_CASE("a transformed shape takes the simplest kind that holds it") {
  Buffer<Vec2> outline;
  const Shape rectangle = Shape::rectangle({1, 1}, {2, 4});
  const Shape flipped = transformed(rectangle, {-2, 0, 0, 1, 10, 0}, outline);
  CHECK((flipped.kind == Kind::Rectangle && flipped.position == Vec2{4, 1} && flipped.size == Vec2{4, 4}));
  const Shape turned = transformed(rectangle, {3, 4, -4, 3, 0, 0}, outline);
  CHECK((turned.kind == Kind::Box && turned.position == Vec2{-6, 17} && turned.size == Vec2{10, 20}));
  CHECK(transformed(rectangle, {1, 0, 1, 1, 0, 0}, outline).kind == Kind::Polygon);
  CHECK(Outline(outline.begin(), outline.end()) == Outline{{0, 0}, {2, 0}, {6, 4}, {4, 4}});
  const Shape capsule = transformed({Kind::Capsule, {1, 0}, {2, 0}, 1}, {0, 3, 3, 0, 0, 0}, outline);
  CHECK((capsule.position == Vec2{0, 3} && capsule.size == Vec2{0, 6} && capsule.radius == 3));
  CHECK(failureOf([&] { transformed(Shape::circle({}, 1), {2, 0, 0, 1, 0, 0}, outline); }) ==
        failures::kUnevenStretch);
}

TEST_CASE("an ellipse's outline is within 0.25% of its larger radius, and has its exact bounds") {
  PolygonBuilder builder;
  for (const Vec2 radii : {Vec2{5, 5}, Vec2{40, 20}, Vec2{0.5, 3000}, Vec2{7, 0}}) {
    const auto outline = ellipseOutline(radii);
    for (int k = 0; k < 1000; ++k) {
      const Vec2 unit = fromAngle(kTurn * k / 1000);
      REQUIRE(distanceToOutline(outline, {unit.x * radii.x, unit.y * radii.y}) <=
              0.0025 * largestPart(radii));
    }
    CHECK(bounds(polygonOf(builder, outline)) == Aabb{-radii, radii});
  }
}
