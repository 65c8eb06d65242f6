#pragma once

#include <optional>

#include "math/vec2.hpp"

namespace gamemath {

/// An affine matrix with the fields of Canvas and PixiJS.
struct Mat2D {
  double a = 1;
  double b = 0;
  double c = 0;
  double d = 1;
  double tx = 0;
  double ty = 0;

  /// Scales, then turns, then moves.
  static Mat2D fromTransform(Vec2 position, double rotation, Vec2 scale) {
    const Vec2 turn = fromAngle(rotation);
    return {turn.x * scale.x, turn.y * scale.x, 0 - turn.y * scale.y,
            turn.x * scale.y, position.x,       position.y};
  }

  [[nodiscard]] double determinant() const { return a * d - b * c; }
  [[nodiscard]] Vec2 applyLinear(Vec2 v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
  [[nodiscard]] Vec2 apply(Vec2 point) const { return applyLinear(point) + Vec2{tx, ty}; }

  [[nodiscard]] std::optional<Vec2> applyInverse(Vec2 point) const {
    if (determinant() == 0) return std::nullopt;
    const Vec2 v = point - Vec2{tx, ty};
    return Vec2{d * v.x - c * v.y, a * v.y - b * v.x} / determinant();
  }

  [[nodiscard]] std::optional<Mat2D> inverse() const {
    const double scale = determinant();
    if (scale == 0) return std::nullopt;
    return Mat2D{d / scale, (0 - b) / scale,           (0 - c) / scale,
                 a / scale, (c * ty - d * tx) / scale, (b * tx - a * ty) / scale};
  }
};

/// Applies `inner` first.
inline Mat2D operator*(const Mat2D& outer, const Mat2D& inner) {
  const Vec2 xAxis = outer.applyLinear({inner.a, inner.b});
  const Vec2 yAxis = outer.applyLinear({inner.c, inner.d});
  const Vec2 origin = outer.apply({inner.tx, inner.ty});
  return {xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y};
}

}  // namespace gamemath
