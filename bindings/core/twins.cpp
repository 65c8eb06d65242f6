// The C++ side of each twin, for `./core` and for the test that both sides give the same bits.
#include "bridge/bridge.hpp"
#include "collision/simple_tests.hpp"
#include "math/angle.hpp"
#include "math/curves.hpp"
#include "math/damping.hpp"
#include "math/easing.hpp"
#include "math/random.hpp"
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
  expose("easeInOut", easeInOut);
  expose("dampedLerp", dampedLerp);
  expose("toRad", toRad);
  expose("toDeg", toDeg);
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

EMSCRIPTEN_BINDINGS(simpleTests) {
  emscripten::value_object<Rect>("Rect")
      .field("x", &Rect::x)
      .field("y", &Rect::y)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  emscripten::value_object<Edges>("Edges")
      .field("left", &Edges::left)
      .field("top", &Edges::top)
      .field("right", &Edges::right)
      .field("bottom", &Edges::bottom);

  expose("aabbOverlap", aabbOverlap);
  expose("circleOverlap", circleOverlap);
  expose("pointInCircle", pointInCircle);
  expose("pointInRect", pointInRect);
  expose("circleRectOverlap", circleRectOverlap);
  expose("overlap", overlap);
}

EMSCRIPTEN_BINDINGS(matrices) {
  emscripten::value_object<Mat2D>("Matrix")
      .field("a", &Mat2D::a)
      .field("b", &Mat2D::b)
      .field("c", &Mat2D::c)
      .field("d", &Mat2D::d)
      .field("tx", &Mat2D::tx)
      .field("ty", &Mat2D::ty);

  expose("multiplyMatrices", [](Mat2D outer, Mat2D inner) { return outer * inner; });
  expose("invertMatrix", [](Mat2D matrix) { return matrix.inverse().value_or(matrix); });
  expose("applyMatrix", [](Mat2D matrix, Point point) { return Point{matrix.apply(point)}; });
  expose("applyInverseMatrix",
         [](Mat2D matrix, Point point) { return Point{matrix.applyInverse(point).value_or(point)}; });
}

EMSCRIPTEN_BINDINGS(random) {
  emscripten::class_<Rng>("Rng").constructor(&Rng::fromNumber).function("range", &Rng::range);
}

}  // namespace gamemath
