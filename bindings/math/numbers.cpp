#include "bridge/bridge.hpp"
#include "collision/simple_tests.hpp"
#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/noise.hpp"
#include "records.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(interpolation) {
  expose("easeInOut", easeInOut);
  expose("ease", [](int curve, int direction, double t) {
    return Easing{Easing::Curve(curve), Easing::Direction(direction)}(t);
  });
  expose("bezierEasing", [](double x1, double y1, double x2, double y2, double t) {
    return BezierEasing{{x1, y1}, {x2, y2}}(t);
  });
  expose("wrap", wrap);
  expose("pingPong", pingPong);
  expose("dampedLerp", dampedLerp);
  expose("damp", damp);
  expose("spring", [](double value, double velocity, double target, double halfLife, double dt) {
    reply(spring({value, velocity}, target, halfLife, dt));
  });
}

EMSCRIPTEN_BINDINGS(angles) {
  expose("normalizeAngle", normalizeAngle);
  expose("normalizeAnglePositive", normalizeAnglePositive);
  expose("angleDelta", angleDelta);
  expose("lerpAngle", lerpAngle);
  expose("rotatePoint", [](double x, double y, double cx, double cy, double turn) {
    reply(rotatePoint({x, y}, {cx, cy}, turn));
  });
  expose("aimAhead",
         [](double x, double y, double speed, double targetX, double targetY, double vx, double vy) {
           return replyIf(aimAhead({x, y}, speed, {targetX, targetY}, {vx, vy}));
         });
  expose("lineIntercept",
         [](double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
           return replyIf(lineIntercept({x1, y1}, {x2, y2}, {x3, y3}, {x4, y4}));
         });
}

EMSCRIPTEN_BINDINGS(elementary) {
  expose("sin", [](double x) { return std::sin(x); });
  expose("cos", [](double x) { return std::cos(x); });
  expose("tan", [](double x) { return std::tan(x); });
  expose("asin", [](double x) { return std::asin(x); });
  expose("acos", [](double x) { return std::acos(x); });
  expose("atan2", [](double y, double x) { return std::atan2(y, x); });
  expose("exp", [](double x) { return std::exp(x); });
  expose("log", [](double x) { return std::log(x); });
  expose("pow", power);
}

EMSCRIPTEN_BINDINGS(scenery) {
  expose("noise2D", [](double x, double y, double seed) { return Noise(seed).at({x, y}); });
  expose("fbm2D", [](double x, double y, double seed, int octaves, double lacunarity, double gain) {
    return Noise(seed).fractal({x, y}, octaves, lacunarity, gain);
  });
  expose("project", [](double x, double y, double z, double cameraX, double cameraY, double cameraZ,
                       double cameraDepth, double width, double height) {
    reply(project({x, y}, z, {cameraX, cameraY}, cameraZ, cameraDepth, {width, height}));
  });
}

}  // namespace gamemath
