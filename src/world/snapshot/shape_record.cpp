#include "world/snapshot/shape_record.hpp"

namespace gamemath {
namespace {

struct Layout {
  Shape::Kind kind;
  bool hasSize;
  bool hasRadius;
};

/// By SavedKind.
constexpr std::array<Layout, 7> kLayouts{{{Shape::Kind::Circle, false, true},
                                          {Shape::Kind::Rectangle, true, false},
                                          {Shape::Kind::Box, true, true},
                                          {Shape::Kind::Capsule, true, false},
                                          {Shape::Kind::Capsule, true, true},
                                          {Shape::Kind::Polygon, false, false},
                                          {Shape::Kind::Rectangle, false, false}}};

}  // namespace

SavedKind savedKindOf(const Shape& shape) {
  switch (shape.kind) {
    case Shape::Kind::Circle:
      return SavedKind::Circle;
    case Shape::Kind::Rectangle:
      return SavedKind::Rectangle;
    case Shape::Kind::Box:
      return SavedKind::Box;
    case Shape::Kind::Capsule:
      return SavedKind::Capsule;
    case Shape::Kind::Polygon:
      return SavedKind::Polygon;
  }
  __builtin_unreachable();
}

void writeShape(ByteWriter& out, SavedKind kind, const Shape& shape) {
  const Layout& layout = kLayouts[std::size_t(kind)];
  assert(layout.kind == shape.kind && (layout.hasRadius || shape.radius == 0));
  out.put(shape.position);
  if (layout.hasSize) out.put(shape.size);
  if (layout.hasRadius) out.put(shape.radius);
}

Shape readShape(ByteReader& in, SavedKind kind, double farthest) {
  expect(std::size_t(kind) < kLayouts.size());
  const Layout& layout = kLayouts[std::size_t(kind)];
  Shape shape{layout.kind, in.takeVector(farthest)};
  if (layout.hasSize) shape.size = in.takeVector(kLargestSavedSize);
  if (layout.hasRadius) shape.radius = in.takeNumber(0, kLargestSavedSize);
  return shape;
}

void writeOutline(ByteWriter& out, std::span<const Vec2> points) {
  out.put(static_cast<std::uint32_t>(points.size()));
  out.putBytes(bytesOf(points.data(), static_cast<int>(points.size())));
}

Bytes readOutline(ByteReader& in) {
  const int count = in.takeCount(sizeof(Vec2));
  expect(count >= 1 && count <= kMaxVertices);
  return in.takeBytes(count * sizeof(Vec2));
}

void appendPoints(Bytes outline, Buffer<Vec2>& points) {
  for (ByteReader in(outline); !in.atEnd();) points.push(in.takeVector(kLargestSavedSize));
}

}  // namespace gamemath
