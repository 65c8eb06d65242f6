#include "bridge/bridge.hpp"
#include "bridge/shape_records.hpp"
#include "collision/cast.hpp"
#include "collision/contact.hpp"

namespace gamemath {
namespace {

/// One argument's shape. A loop tests one shape against many, so the last rotation's turn is kept.
class ShapeArgument {
 public:
  Shape operator()(const ShapeDescription& description) {
    if (description.rotation != rotation_) {
      rotation_ = description.rotation;
      turn_ = turnOf(rotation_);
    }
    return description.shapeTurnedBy(turn_);
  }

 private:
  double rotation_ = 0;
  Vec2 turn_{1, 0};
};

constinit ShapeArgument first;
constinit ShapeArgument second;

bool receivedShapesAreFarApart() {
  const auto [a, b] = received<records::TwoShapesCall>();
  return areApartAtAnyTurn(a, b);
}

template <auto Query>
auto ofTwoShapes() {
  const auto [a, b] = received<records::TwoShapesCall>();
  return Query(first(a), second(b));
}

template <auto Query>
auto ofShapeAndPoint() {
  const auto [shape, point] = received<records::ShapeAndPointCall>();
  return Query(first(shape), point);
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  expose("intersects", [] { return !receivedShapesAreFarApart() && ofTwoShapes<intersects>(); });
  expose("contact", [] { return !receivedShapesAreFarApart() && replyIf(ofTwoShapes<contact>()); });
  expose("distance", [] { reply(ofTwoShapes<nearest>()); });
  expose("segmentIntersection", [] { return replyIf(ofTwoShapes<segmentIntersection>()); });
  expose("contains", [] { return ofShapeAndPoint<contains>(); });
  expose("closestPoint", [] { reply(ofShapeAndPoint<closestPoint>()); });
  expose("sweep", [] {
    const auto [a, b, delta] = received<records::SweepCall>();
    return replyIf(sweep(first(a), delta, second(b)));
  });
  expose("raycast", [] {
    const auto [from, to, shape] = received<records::RaycastCall>();
    return replyIf(raycast(from, to, first(shape)));
  });
}

}  // namespace gamemath
