#include "host.hpp"
#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/color.hpp"
#include "math/curves.hpp"
#include "math/damping.hpp"
#include "math/easing.hpp"
#include "math/noise.hpp"
#include "math/projection.hpp"
#include "math/transform.hpp"
#include "point.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(interpolation) {
  expose("lerp", [](double a, double b, double t) { return lerp(a, b, t); });
  expose("inverseLerp", inverseLerp);
  expose("remap", remap);
  expose("smoothstep", smoothstep);
  expose("smootherstep", smootherstep);
  expose("clamp", clamp);
  expose("between", between);
  expose("advance", advance);
  expose("moveToward",
         [](double from, double target, double step) { return moveToward(from, target, step); });
  expose("easeIn", easeIn);
  expose("easeOut", easeOut);
  exposeHot("easeInOut", easeInOut);
  exposeHot("ease", [](int easing, double t) { return Easing::numbered(easing)(t); });
  exposeHot("bezierEasing", [](double x1, double y1, double x2, double y2, double t) {
    return BezierEasing{{x1, y1}, {x2, y2}}(t);
  });
  exposeHot("wrap", wrap);
  exposeHot("pingPong", pingPong);
  exposeHot("dampedLerp", dampedLerp);
  exposeHot("damp", damp);
  exposeHot("spring", [](double value, double velocity, double target, double halfLife, double dt) {
    reply(spring({value, velocity}, target, halfLife, dt));
  });
}

EMSCRIPTEN_BINDINGS(curves) {
  expose("quadBezier", quadBezier<double>);
  expose("cubicBezier", cubicBezier<double>);
  expose("catmullRom", catmullRom<double>);
  expose("quadBezier2D",
         [](Point a, Point b, Point c, double t) { return Point{quadBezier<Vec2>(a, b, c, t)}; });
  expose("cubicBezier2D", [](Point a, Point b, Point c, Point d, double t) {
    return Point{cubicBezier<Vec2>(a, b, c, d, t)};
  });
  expose("catmullRom2D",
         [](Point a, Point b, Point c, Point d, double t) { return Point{catmullRom<Vec2>(a, b, c, d, t)}; });
}

EMSCRIPTEN_BINDINGS(angles) {
  expose("toRad", toRad);
  expose("toDeg", toDeg);
  exposeHot("normalizeAngle", normalizeAngle);
  exposeHot("normalizeAnglePositive", normalizeAnglePositive);
  exposeHot("angleDelta", angleDelta);
  exposeHot("lerpAngle", lerpAngle);
  exposeHot("rotatePoint", [](double x, double y, double cx, double cy, double turn) {
    reply(rotatePoint({x, y}, {cx, cy}, turn));
  });
  exposeHot("aimAhead", [] { return replyIf(aimAhead(receive(0), mailbox[2], receive(3), receive(5))); });
}

EMSCRIPTEN_BINDINGS(elementary) {
  exposeHot("sin", [](double x) { return std::sin(x); });
  exposeHot("cos", [](double x) { return std::cos(x); });
  exposeHot("tan", [](double x) { return std::tan(x); });
  exposeHot("asin", [](double x) { return std::asin(x); });
  exposeHot("acos", [](double x) { return std::acos(x); });
  exposeHot("atan2", [](double y, double x) { return std::atan2(y, x); });
  exposeHot("exp", [](double x) { return std::exp(x); });
  exposeHot("log", [](double x) { return std::log(x); });
  exposeHot("pow", power);
}

EMSCRIPTEN_BINDINGS(matrices) {
  expose("multiplyMatrices", [] { reply(receive<Mat2D>(0) * receive<Mat2D>(6)); });
  expose("invertMatrix", [] { return replyIf(receive<Mat2D>(0).inverse()); });
  expose("applyMatrix", [] { reply(receive<Mat2D>(0).apply(receive(6))); });
  expose("applyInverseMatrix", [] { return replyIf(receive<Mat2D>(0).applyInverse(receive(6))); });
  exposeHot("matrixFromTransform", [](double x, double y, double rotation, double scaleX, double scaleY) {
    reply(Mat2D::fromTransform({x, y}, rotation, {scaleX, scaleY}));
  });
}

EMSCRIPTEN_BINDINGS(scenery) {
  exposeHot("brighten", brighten);
  exposeHot("mixColor", mixColor);
  exposeHot("noise2D", [](double x, double y, double seed) { return Noise(seed).at({x, y}); });
  exposeHot("fbm2D", [](double x, double y, double seed, double octaves, double lacunarity, double gain) {
    return Noise(seed).fractal({x, y}, static_cast<int>(octaves), lacunarity, gain);
  });
  exposeHot("project",
            [] { reply(project(receive(0), mailbox[2], receive(3), mailbox[5], mailbox[6], receive(7))); });
}

}  // namespace gamemath
