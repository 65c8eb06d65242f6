#include "bridge/bridge.hpp"
#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "shape_records.hpp"

namespace gamemath {
namespace {

template <auto Query>
auto ofTwoShapes() {
  const auto [a, b] = received<records::TwoShapesCall>();
  return Query(a.shape(), b.shape());
}

template <auto Query>
auto ofShapeAndPoint() {
  const auto [shape, point] = received<records::ShapeAndPointCall>();
  return Query(shape.shape(), point);
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  expose("intersects", ofTwoShapes<intersects>);
  expose("contact", [] { return replyIf(ofTwoShapes<contact>()); });
  expose("distance", [] { reply(ofTwoShapes<nearest>()); });
  expose("segmentIntersection", [] { return replyIf(ofTwoShapes<segmentIntersection>()); });
  expose("contains", ofShapeAndPoint<contains>);
  expose("closestPoint", [] { reply(ofShapeAndPoint<closestPoint>()); });
  expose("sweep", [] {
    const auto [a, b, delta] = received<records::SweepCall>();
    return replyIf(sweep(a.shape(), delta, b.shape()));
  });
  expose("raycast", [] {
    const auto [from, to, shape] = received<records::RaycastCall>();
    return replyIf(raycast(from, to, shape.shape()));
  });
}

}  // namespace gamemath
