// A module that takes shapes prepares other libraries' polygons itself, so that it needs no second one.
#include "bridge/polygons.hpp"

#include "shapes/ellipse.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(polygons) {
  expose("preparePolygon", [] { replyPolygon(polygonBuilder.fromOutline(receivedPoints())); });
  expose("prepareEllipse", [](double radiusX, double radiusY) {
    replyPolygon(polygonBuilder.fromOutline(ellipseOutline({radiusX, radiusY})));
  });
}

}  // namespace gamemath
