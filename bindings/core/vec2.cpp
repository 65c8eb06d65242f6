#include "bridge/bridge.hpp"
#include "point.hpp"

namespace gamemath {
namespace {

/// Binds `name`, which returns a new vector, and `selfName`, which changes its own.
template <auto Operation, class... Arguments>
void bothForms(const emscripten::class_<Vec2>& type, const char* name, const char* selfName) {
  type.function(name, +[](const Vec2& v, Arguments... arguments) { return Operation(v, arguments...); });
  type.function(selfName, +[](Vec2& v, Arguments... arguments) { v = Operation(v, arguments...); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(vec2) {
  emscripten::value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);

  const emscripten::class_<Vec2> type("Vec2");
  type.constructor(+[] { return Vec2{}; })
      .constructor(+[](double x) { return Vec2{x, 0}; })
      .constructor(+[](double x, double y) { return Vec2{x, y}; })
      .property("x", &Vec2::x)
      .property("y", &Vec2::y)
      .function(
          "addScaledSelf", +[](Vec2& v, Point w, double s) { v = v + w * s; })
      .function(
          "set", +[](Vec2& v, double x, double y) { v = {x, y}; })
      .function(
          "copy", +[](Vec2& v, Point w) { v = {w.x, w.y}; })
      .function(
          "clone", +[](const Vec2& v) { return v; })
      .function(
          "equals", +[](const Vec2& v, Point w) { return equals(v, w, 0); })
      .function(
          "equals", +[](const Vec2& v, Point w, double epsilon) { return equals(v, w, epsilon); })
      .function(
          "dot", +[](const Vec2& v, Point w) { return dot(v, w); })
      .function(
          "cross", +[](const Vec2& v, Point w) { return cross(v, w); })
      .function(
          "length", +[](const Vec2& v) { return length(v); })
      .function(
          "lengthSq", +[](const Vec2& v) { return lengthSq(v); })
      .function(
          "distanceTo", +[](const Vec2& v, Point w) { return distance(v, w); })
      .function(
          "distanceSqTo", +[](const Vec2& v, Point w) { return distanceSq(v, w); })
      .function(
          "angle", +[](const Vec2& v) { return angle(v); })
      .function(
          "angleTo", +[](const Vec2& v, Point w) { return angle(w - v); })
      .function(
          "signedAngle", +[](const Vec2& v, Point w) { return signedAngle(v, w); })
      .class_function(
          "fromAngle", +[](double turn) { return fromAngle(turn); })
      .class_function("fromAngle", +[](double turn, double size) { return fromAngle(turn) * size; });

  bothForms<[](Vec2 v, Vec2 w) { return v + w; }, Point>(type, "add", "addSelf");
  bothForms<[](Vec2 v, Vec2 w) { return v - w; }, Point>(type, "sub", "subSelf");
  bothForms<[](Vec2 v, double s) { return v * s; }, double>(type, "scale", "scaleSelf");
  bothForms<[](Vec2 v) { return -v; }>(type, "negate", "negateSelf");
  bothForms<[](Vec2 v, double turn) { return rotate(v, turn); }, double>(type, "rotate", "rotateSelf");
  bothForms<[](Vec2 v, Vec2 w, double t) { return lerp(v, w, t); }, Point, double>(type, "lerp", "lerpSelf");
  bothForms<[](Vec2 v, Vec2 target, double step) { return moveToward(v, target, step); }, Point, double>(
      type, "moveToward", "moveTowardSelf");
  bothForms<normalize>(type, "normalize", "normalizeSelf");
  bothForms<perp>(type, "perp", "perpSelf");
  bothForms<reflect, Point>(type, "reflect", "reflectSelf");
  bothForms<projectOnto, Point>(type, "projectOnto", "projectOntoSelf");
  bothForms<limit, double>(type, "limit", "limitSelf");
  bothForms<withLength, double>(type, "withLength", "withLengthSelf");
}

}  // namespace gamemath
