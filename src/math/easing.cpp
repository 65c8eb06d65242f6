#include "math/easing.hpp"

#include "math/curves.hpp"
#include "math/easing_curves.hpp"

namespace gamemath {

double Easing::operator()(double t) const {
  const EasingCurves& curves = EasingCurves::get();
  const F64x2 folded = curves.fold(direction, splat(t));
  F64x2 eased{};
  curves.visit(curve, [&](auto easeIn) { eased = easeIn(folded); });
  return curves.unfold(direction, splat(t), eased)[0];
}

// Newton's method inside a shrinking bracket, which takes over beside a vertical tangent.
double BezierEasing::operator()(double t) const {
  if (!(t > 0 && t < 1)) return clamp(t, 0, 1);
  double low = 0;
  double high = 1;
  double u = t;
  for (int step = 0; step < 64; ++step) {
    const double error = cubicBezier(0.0, first.x, second.x, 1.0, u) - t;
    if (error == 0) break;
    (error < 0 ? low : high) = u;
    const double change = error / (3 * quadBezier(first.x, second.x - first.x, 1 - second.x, u));
    if (std::abs(change) < 1e-12) break;
    u = u - change > low && u - change < high ? u - change : (low + high) / 2;
  }
  return cubicBezier(0.0, first.y, second.y, 1.0, u);
}

}  // namespace gamemath
