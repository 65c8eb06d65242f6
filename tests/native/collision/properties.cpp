#include "collision/properties.hpp"

#include <vector>

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "host.hpp"
#include "shapes/outlines.hpp"

namespace gamemath::testing {
namespace {

/// Points lie on a small lattice, where shapes touch and line up, at a scale and place that round it.
class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    const int setting = next();
    step = std::array{1.0, 0.01, 0.1, 1000.0 / 3}[setting % 4];
    place_ = std::array{0.0, 7.3, -9999999.9}[setting / 4 % 3];
  }

  int next() { return at_ < bytes_.size() ? bytes_[at_++] : 0; }

  Vec2 point() {
    const int byte = next();
    return Vec2{double((byte & 15) - 8), double((byte >> 4) - 8)} * step;
  }

  /// Nothing if the outline is refused.
  std::optional<Shape> shape(PolygonBuilder& builder, std::vector<Vec2>& outline) {
    const int kind = next();
    Shape made{static_cast<Shape::Kind>(std::min(kind % 8, 4)), point() + Vec2{place_, place_}};
    const int variant = kind / 8;
    if (made.kind == Shape::Kind::Circle || made.kind == Shape::Kind::Capsule)
      made.radius = variant % 8 * step;
    if (made.kind == Shape::Kind::Box || made.kind == Shape::Kind::Polygon)
      made.turn = fromAngle(variant * kPi / 8);
    if (made.kind != Shape::Kind::Polygon) {
      if (made.kind != Shape::Kind::Circle) made.size = point();
      return made;
    }
    for (int count = 1 + next() % 24; count > 0; --count) outline.push_back(point());
    if (failureOf([&] { made.polygon = &headerOf<Polygon>(builder.fromOutline(outline)); }))
      return std::nullopt;
    return made;
  }

  double step;

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t at_ = 0;
  double place_;
};

const char* brokenBetween(const Shape& a, const Shape& b, Vec2 delta, double margin) {
  const auto push = contact(a, b);
  const double gap = nearest(a, b).distance;
  if (push.has_value() != intersects(a, b) || push.has_value() != intersects(b, a))
    return "contact and intersects differ";
  if (!near(gap, nearest(b, a).distance, margin) || (push && gap > margin)) return "the distance is wrong";
  if (push && !(push->depth > 0 && near(length(push->normal), 1))) return "the push has no direction";
  if (push && intersects(a.moved(push->normal * push->depth), b)) return "the push does not separate";
  if (push && (a.isConcave() || b.isConcave())) {
    const Shape point = Shape::circle(push->point, 0);
    if (nearest(point, b).distance > margin ||
        nearest(point, a.moved(push->normal * push->depth)).distance > margin)
      return "the shapes do not touch at the point";
  }

  const auto hit = sweep(a, delta, b);
  if ((hit && hit->startedInside) != push.has_value()) return "startedInside is wrong";
  if (push) return nullptr;
  const Vec2 way = delta * (hit ? hit->t : 1);
  if (hit && (intersects(a.moved(way), b) || !(nearest(a.moved(way), b).distance <= margin)))
    return "the sweep does not end touching";
  for (const double share : {0.25, 0.5, 0.75, 1.0}) {
    const auto passing = contact(a.moved(way * share), b);
    if (passing && passing->depth > margin) return "the sweep goes through";
  }
  const auto ray = raycast(a.position, a.position + delta, b);
  if (ray ? !(nearest(Shape::circle(ray->point, 0), b).distance <= margin)
          : intersects(Shape::circle(a.position + delta / 2, 0), b))
    return "the ray is wrong";
  return nullptr;
}

}  // namespace

const char* brokenProperty(std::span<const std::uint8_t> bytes) {
  static std::array<PolygonBuilder, 2> builders;
  std::array<std::vector<Vec2>, 2> outlines;
  Reader reader(bytes);
  const Vec2 delta = reader.point() * 2;
  const auto a = reader.shape(builders[0], outlines[0]);
  const auto b = reader.shape(builders[1], outlines[1]);
  if (a && a->polygon != nullptr) {
    if (!near(area(*a), shoelace(outlines[0]), 1e-6 * reader.step * reader.step)) return "the area is wrong";
    const Vec2 local = delta / 2 + Vec2{0.3141, 0.5772} * reader.step;
    if (contains(*a, a->position + rotate(local, a->turn)) != windsAround(outlines[0], local))
      return "the pieces do not tile the outline";
  }
  return a && b ? brokenBetween(*a, *b, delta, 1e-5 * reader.step) : nullptr;
}

}  // namespace gamemath::testing
