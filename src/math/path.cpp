#include "math/path.hpp"

namespace gamemath {
namespace {

/// Newton's method from the nearest point of the chord. A span bends too little to mislead it.
double nearestAlong(const PathSpan& span, double size, Vec2 point) {
  const Vec2 chord = span.pointAt(size) - span.terms[0];
  double along =
      chord == Vec2{} ? 0 : clamp(dot(point - span.terms[0], chord) / lengthSq(chord), 0, 1) * size;
  for (int step = 0; step < 4; ++step) {
    const Vec2 away = span.pointAt(along) - point;
    const Vec2 velocity = span.velocityAt(along);
    const double curving = lengthSq(velocity) + dot(away, span.terms[2] * 2 + span.terms[3] * (6 * along));
    const double pull = dot(away, velocity);
    along = curving > 0 ? clamp(along - pull / curving, 0, size) : (pull > 0 ? 0 : size);
  }
  return along;
}

}  // namespace

double Path::distanceAlong(Vec2 point) const {
  const PathSpan* first = spans.in(this);
  const PathSpan* end = first + spans.count - 2;
  double bound = kInfinity;
  for (const PathSpan* span = first; span <= end; ++span)
    bound = lesser(bound, distanceSq(span->terms[0], point));
  bound = std::sqrt(bound);

  double least = kInfinity;
  double nearest = 0 * bound;
  for (const PathSpan* span = first; span < end; ++span) {
    const double size = span[1].start - span->start;
    if (distance(span->terms[0], point) > bound + 2 * size) continue;
    const double along = nearestAlong(*span, size, point);
    const double gap = distanceSq(span->pointAt(along), point);
    if (gap >= least) continue;
    least = gap;
    nearest = span->start + along;
  }
  return nearest;
}

// The shot's shortfall shrinks no faster than both speeds together, so a step of that size skips no
// meeting. A least step, relative to the time so far, bounds the work; bisection finishes it.
std::optional<Vec2> Path::aimAhead(Vec2 shooter, double speed, double distance, double pathSpeed) const {
  const auto targetAt = [&](double t)
                            __attribute__((noinline)) { return cursorAt(distance + pathSpeed * t).point(); };
  const auto shortfallAt = [&](double t) { return gamemath::distance(shooter, targetAt(t)) - speed * t; };
  double gap = shortfallAt(0);
  if (gap == 0) return targetAt(0);
  if (!(speed > 0 && gap > 0)) return std::nullopt;
  double before = 0;
  double after = 0;
  for (int step = 0; gap > 0; ++step) {
    if (step == 1 << 16) return std::nullopt;
    before = after;
    after += greater(gap / (speed + std::abs(pathSpeed)), after * 1e-3);
    gap = shortfallAt(after);
  }
  for (int step = 0; step < 40; ++step) {
    const double middle = (before + after) / 2;
    (shortfallAt(middle) > 0 ? before : after) = middle;
  }
  return targetAt(after);
}

}  // namespace gamemath
