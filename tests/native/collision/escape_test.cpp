#include "collision/escape.hpp"

#include <catch2/catch_test_macros.hpp>

#include "collision/contact.hpp"
#include "shapes/outlines.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

std::optional<Vec2> escape(const Shape& shape, std::span<const Shape> obstacles, double longest,
                           double slop = 0) {
  struct Listed final : Escape::Solids {
    std::span<const Shape> all;
    void offer(const Shape& /*shape*/, Escape& to) override {
      for (std::size_t k = 0; k < all.size() && to.meet(all[k]);) ++k;
    }
  } solids;
  solids.all = obstacles;
  return Escape().find(shape, solids, {longest, slop});
}

constexpr double kMargin = 1e-7;

Outline movedBy(Outline outline, Vec2 move) {
  for (Vec2& point : outline) point = point + move;
  return outline;
}

/// Every edge against every edge.
bool overlapsByForce(const Outline& core, double radius, const Outline& other) {
  const auto pokes = [&](const Outline& inner, const Outline& outer) {
    return std::ranges::any_of(inner, [&](Vec2 point) {
      const double away = distanceToOutline(outer, point);
      return away < radius - kMargin || (away > kMargin && outer.size() > 2 && windsAround(outer, point));
    });
  };
  const auto straddles = [](Vec2 from, Vec2 to, Vec2 p, Vec2 q) {
    const double first = cross(normalize(to - from), p - from);
    const double second = cross(normalize(to - from), q - from);
    return std::min(first, second) < -kMargin && std::max(first, second) > kMargin;
  };
  for (std::size_t i = 0; i < core.size(); ++i) {
    for (std::size_t j = 0; j < other.size(); ++j) {
      const Vec2 coreEnd = core[(i + 1) % core.size()];
      const Vec2 otherEnd = other[(j + 1) % other.size()];
      if (straddles(core[i], coreEnd, other[j], otherEnd) && straddles(other[j], otherEnd, core[i], coreEnd))
        return true;
    }
  }
  // An edge can also get in by way of a vertex, without crossing an edge.
  Outline samples;
  for (std::size_t i = 0; i < core.size(); ++i) {
    for (int k = 0; k < 64; ++k) samples.push_back(lerp(core[i], core[(i + 1) % core.size()], k / 64.0));
  }
  return pokes(samples, other) || pokes(other, core);
}

/// The moves that make a vertex touch an edge lie on lines, and those that make it touch a vertex on circles.
/// The shortest push is the nearest point of one of those, or a crossing of two. This tries them all.
double shortestPushByForce(const Outline& core, double radius, const Outline& other) {
  struct Line {
    Vec2 normal;
    double offset;
  };
  std::vector<Line> lines;
  Outline centres;
  const auto addLines = [&](Vec2 edge, Vec2 through) {
    const Vec2 normal = perp(normalize(edge));
    if (edge == Vec2{}) return;
    lines.push_back({normal, dot(normal, through) + radius});
    if (radius > 0) lines.push_back({normal, dot(normal, through) - radius});
  };
  for (std::size_t i = 0; i < core.size(); ++i) {
    for (std::size_t j = 0; j < other.size(); ++j) {
      if (radius > 0) centres.push_back(other[j] - core[i]);
      addLines(core[(i + 1) % core.size()] - core[i], other[j] - core[i]);
      addLines(other[(j + 1) % other.size()] - other[j], other[j] - core[i]);
    }
  }
  Outline moves;
  const auto addChord = [&](Vec2 centre, Line line) {
    const double aside = line.offset - dot(line.normal, centre);
    if (std::abs(aside) > radius) return;
    const Vec2 half = perp(line.normal) * std::sqrt(radius * radius - aside * aside);
    moves.push_back(centre + line.normal * aside + half);
    moves.push_back(centre + line.normal * aside - half);
  };
  for (const Line& p : lines) {
    moves.push_back(p.normal * p.offset);
    for (const Line& q : lines) {
      const double sine = cross(p.normal, q.normal);
      if (sine > 1e-9) moves.push_back((perp(p.normal) * q.offset - perp(q.normal) * p.offset) / sine);
    }
    for (const Vec2 centre : centres) addChord(centre, p);
  }
  for (const Vec2 p : centres) {
    moves.push_back(p - normalize(p) * radius);
    for (const Vec2 q : centres) {
      if (p.x < q.x) addChord(p, {normalize(q - p), dot(normalize(q - p), (p + q) / 2)});
    }
  }
  double shortest = kInfinity;
  for (const Vec2 move : moves) {
    if (length(move) < shortest && !overlapsByForce(movedBy(core, move), radius, other))
      shortest = length(move);
  }
  return shortest;
}

const Outline kLetterC{{-90, -105}, {100, -80}, {110, 90}, {-80, 115},
                       {-70, 55},   {35, 35},   {30, -35}, {-75, -45}};

}  // namespace

TEST_CASE("a circle in the mouth of a C leaves between its two lips") {
  PolygonBuilder builder;
  const Shape letter = polygonOf(builder, kLetterC);
  const Vec2 lips = kLetterC[7] - kLetterC[4];
  const Vec2 rest = kLetterC[4] + lips / 2 - perp(normalize(lips)) * std::sqrt(60 * 60 - lengthSq(lips) / 4);
  for (const Vec2 centre : {Vec2{-80, 5}, Vec2{-60, 5}}) {
    const auto push = contact(Shape::circle(centre, 60), letter);
    CHECK((push && equals(centre + push->normal * push->depth, rest, 1e-9)));
  }
}

TEST_CASE("a concave push is the shortest of all, and its point is where the shapes then touch") {
  std::array<PolygonBuilder, 2> builders;
  int pushes = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Outline outline = seed % 2 == 0 ? kLetterC : star(dice, 5 + dice.below(4), 120);
    const Vec2 at = dice.point(80);
    const Vec2 span = dice.point(90);
    const unsigned kind = seed % 5;
    const double radius = kind < 3 ? dice.between(1, 70) : 0;
    const Outline core = kind < 2 ? Outline{{}} : kind < 4 ? Outline{{}, span} : star(dice, 5, 70);
    const Shape shape = kind < 2   ? Shape::circle(at, radius)
                        : kind < 4 ? Shape{Shape::Kind::Capsule, at, span, radius}
                                   : polygonOf(builders[0], core, at);
    const auto push = contact(shape, polygonOf(builders[1], outline));
    REQUIRE(push.has_value() == overlapsByForce(movedBy(core, at), radius, outline));
    if (!push) continue;
    ++pushes;
    const Outline pushed = movedBy(core, at + push->normal * push->depth);
    REQUIRE(std::abs(push->depth - shortestPushByForce(movedBy(core, at), radius, outline)) <= 1e-5);
    REQUIRE_FALSE(overlapsByForce(pushed, radius, outline));
    REQUIRE(near(distanceToOutline(outline, push->point), 0, kMargin));
    REQUIRE(near(distanceToOutline(pushed, push->point), radius, kMargin));
  }
  CHECK(pushes > 200);
}

TEST_CASE("a pocket that fits exactly is found, at any scale and place") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const double size = dice.between(0.01, 100);
    const Vec2 pocket = dice.point(seed % 2 == 0 ? 10 : 1e7);
    std::vector<Shape> rock;
    for (int row = -2; row <= 2; ++row) {
      for (int column = -2; column <= 2; ++column) {
        if (row != 0 || column != 0)
          rock.push_back(Shape::rectangle(pocket + Vec2{column * size, row * size}, {size, size}));
      }
    }
    const Vec2 offset = dice.point(size / 2);
    const Shape body = seed % 4 < 2 ? Shape::rectangle(pocket + offset, {size, size})
                                    : Shape::circle(pocket + offset + Vec2{size, size} / 2, size / 2);
    const auto move = escape(body, rock, 10 * size, 1e-9 * size);
    // A circle may slip a little past a corner that it grazes.
    REQUIRE((move && equals(*move, -offset, 1e-3 * size)));
  }
}

TEST_CASE("an escape is nothing for a free shape, and none is found past the longest") {
  const std::array walls{Shape::rectangle({0, 0}, {10, 10}), Shape::rectangle({10, 0}, {10, 10})};
  CHECK(escape(Shape::circle({-5, 5}, 1), walls, 100) == Vec2{});
  CHECK(escape(Shape::circle({10, 5}, 1), walls, 100) == Vec2{0, -6});
  CHECK_FALSE(escape(Shape::circle({10, 5}, 1), walls, 5.9));
}

TEST_CASE("polygons too tangled to search still part") {
  std::array<PolygonBuilder, 2> builders;
  Dice dice(1);
  const Shape a = polygonOf(builders[0], star(dice, 400, 100), {30, 0});
  const Shape b = polygonOf(builders[1], star(dice, 400, 100));
  const auto push = contact(a, b);
  CHECK((push && push->depth < 170 && !intersects(a.moved(push->normal * push->depth), b)));
}
