// The trigonometry of Vec2 and Mat2D. Every result is a Vec2, so this stays apart from the rest of the math.
#include "bridge/bridge.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(vectors) {
  expose("rotateVector", [](double x, double y, double turn) { reply(rotate({x, y}, turn)); });
  expose("vectorFromAngle", [](double turn, double size) { reply(fromAngle(turn) * size); });
  expose("angleBetween",
         [](double x1, double y1, double x2, double y2) { return angle({x2 - x1, y2 - y1}); });
  expose("signedAngle",
         [](double x1, double y1, double x2, double y2) { return signedAngle({x1, y1}, {x2, y2}); });
  expose("matrixFromTransform", [](double x, double y, double rotation, double scaleX, double scaleY) {
    reply(Mat2D::fromTransform({x, y}, rotation, {scaleX, scaleY}));
  });
}

}  // namespace gamemath
