#include "shapes/ellipse.hpp"

namespace gamemath {

std::array<Vec2, kEllipseCorners> ellipseOutline(Vec2 radii) {
  constexpr int kQuarter = kEllipseCorners / 4;
  // A cosine is taken as the sine of the rest of the quarter, which makes it exactly 0 at the end.
  const auto sineOf = [](int step) { return std::sin(step * kTurn / kEllipseCorners); };
  std::array<Vec2, kEllipseCorners> outline;
  for (int step = 0; step < kQuarter; ++step) {
    Vec2 onCircle{sineOf(kQuarter - step), sineOf(step)};
    for (int quarter = 0; quarter < 4; ++quarter, onCircle = perp(onCircle)) {
      // Adding 0 turns -0 into 0.
      outline[quarter * kQuarter + step] = Vec2{onCircle.x * radii.x, onCircle.y * radii.y} + Vec2{};
    }
  }
  return outline;
}

}  // namespace gamemath
