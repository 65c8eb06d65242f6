#include "bridge/polygons.hpp"

#include "bridge/bridge.hpp"
#include "shapes/transformed.hpp"

namespace gamemath {
namespace {

Buffer<Vec2> transformedOutline;

Shape receivedShape() { return received<ShapeDescription>().shape(); }

void transformShape() {
  const auto call = received<records::TransformShapeCall>();
  const Shape shape = transformed(call.shape.shape(), call.matrix, transformedOutline);
  records::NewShape result{ShapeDescription::of(shape)};
  if (shape.kind == Shape::Kind::Polygon)
    result.polygon = recordOf(headerOf<Polygon>(polygonBuilder.fromOutline(transformedOutline)));
  reply(result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(shapes) {
  expose("prepareHull", [] { replyPolygon(polygonBuilder.hullOf(receivedPoints())); });
  expose("transformShape", transformShape);
  expose("area", [] { return area(receivedShape()); });
  expose("centroid", [] { reply(centroid(receivedShape())); });
  expose("bounds", [] { reply(boundingRectangle(receivedShape())); });
}

}  // namespace gamemath
