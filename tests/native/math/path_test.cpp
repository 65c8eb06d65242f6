#include <catch2/catch_test_macros.hpp>

#include "host.hpp"
#include "math/path_builder.hpp"

using namespace gamemath;
using testing::near;

TEST_CASE("a parabola has its closed-form length") {
  PathBuilder builder;
  const Path& path = headerOf<Path>(
      builder.bezier(std::array<Vec2, 4>{{{0, 0}, {1.0 / 3, 0}, {2.0 / 3, 1.0 / 3}, {1, 1}}}, false));
  CHECK(near(path.length, std::sqrt(5) / 2 + std::asinh(2) / 4));
  const Vec2 point = path.cursorAt(0.7).point();
  CHECK(near(point.y, point.x * point.x, 1e-6));
  CHECK(near(path.distanceAlong(point), 0.7));
}

TEST_CASE("paths through repeated points stay finite and end where they should") {
  PathBuilder builder;
  testing::Dice dice(3);
  for (int round = 0; round < 100; ++round) {
    std::array<Vec2, 7> points;
    for (Vec2& point : points) point = {double(dice.below(2)), double(dice.below(2))};
    const bool closed = round % 2 == 0;
    const Path& path = headerOf<Path>(round % 3 == 0 ? builder.bezier(points, closed)
                                                     : builder.catmullRom(points, closed, 0.5));
    CHECK(path.cursorAt(path.length).point() == (closed ? points.front() : points.back()));
    CHECK(length(path.cursorAt(dice.between(-9, 9)).point()) < 3);
  }
}
