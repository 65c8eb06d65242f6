#include "shapes.hpp"

#include "shapes/transformed.hpp"
#include "shelf.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

Buffer<Vec2> transformedOutline;

struct SentShape {
  double kind;
  Vec2 position;
  Vec2 size;
  double radius;
  double rotation;
  double shelfOffset;
};

/// Also tells JS where the cleaned outline is.
std::uintptr_t handOverPolygon(Block& block) {
  const Polygon& polygon = headerOf<Polygon>(block);
  mailbox[1] = polygon.outline.offset;
  mailbox[2] = polygon.outline.count;
  return handOver(block);
}

/// Replaces the first shape, and returns the address of its block if it is a polygon.
std::uintptr_t transformShape() {
  const Shape shape = transformed(receiveShape(kFirstShape), receive<Mat2D>(kOperands), transformedOutline);
  reply(SentShape{double(shape.kind), shape.position, shape.size, shape.radius, angle(shape.turn), 0},
        kFirstShape);
  return shape.kind == Shape::Kind::Polygon ? handOverPolygon(polygonBuilder.fromOutline(transformedOutline))
                                            : 0;
}

}  // namespace

Shape receiveShape(int at) {
  const auto sent = receive<SentShape>(at);
  Shape shape{static_cast<Shape::Kind>(sent.kind), sent.position, sent.size, sent.radius};
  if (sent.rotation != 0) shape.turn = fromAngle(sent.rotation);
  if (shape.kind == Shape::Kind::Polygon)
    shape.polygon = &shelved<Polygon>(static_cast<int>(sent.shelfOffset));
  return shape;
}

EMSCRIPTEN_BINDINGS(shapes) {
  expose("preparePolygon",
         [](int count) { return handOverPolygon(polygonBuilder.fromOutline(stagedPoints(count))); });
  expose("prepareHull",
         [](int count) { return handOverPolygon(polygonBuilder.hullOf(stagedPoints(count))); });
  expose("transformShape", transformShape);
  exposeHot("area", [] { reply(area(receiveShape(kFirstShape))); });
  exposeHot("centroid", [] { reply(centroid(receiveShape(kFirstShape))); });
  exposeHot("bounds", [] {
    const Shape shape = receiveShape(kFirstShape);
    const Aabb box = bounds(shape);
    reply(box.min);
    reply(shape.isAxisAligned() ? greater(shape.size, -shape.size) + Vec2{2, 2} * shape.radius : box.size(),
          2);
  });
}

}  // namespace gamemath
