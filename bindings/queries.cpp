#include "queries.hpp"

#include "collision/cast.hpp"
#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "collision/segment_intersection.hpp"
#include "shapes.hpp"

namespace gamemath {
namespace {

Shape first() { return receiveShape(kFirstShape); }
Shape second() { return receiveShape(kSecondShape); }

bool replyIfHit(const std::optional<Hit>& hit) {
  if (hit) replyHit(*hit);
  return hit.has_value();
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  exposeHot("intersects", [] { return intersects(first(), second()); });
  exposeHot("contact", [] { return replyIf(contact(first(), second())); });
  exposeHot("distance", [] { reply(nearest(first(), second())); });
  exposeHot("sweep", [] { return replyIfHit(sweep(first(), receive(kOperands), second())); });
  exposeHot("raycast",
            [] { return replyIfHit(raycast(receive(kOperands), receive(kOperands + 2), first())); });
  exposeHot("contains", [] { return contains(first(), receive(kOperands)); });
  exposeHot("closestPoint", [] { reply(closestPoint(first(), receive(kOperands))); });
  exposeHot("segmentIntersection", [] { return replyIf(segmentIntersection(first(), second())); });
}

}  // namespace gamemath
