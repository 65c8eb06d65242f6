#include "collision/segment_intersection.hpp"

#include "collision/distance.hpp"
#include "collision/simple_tests.hpp"

namespace gamemath {

// Whatever segments share, but for a plain crossing, runs between ends that lie on the other segment.
std::optional<Stretch> segmentIntersection(const Shape& a, const Shape& b) {
  const std::array ends{a.position, a.position + a.size, b.position, b.position + b.size};
  std::optional<Stretch> shared;
  for (int k = 0; k < 4; ++k) {
    if (!contains(k < 2 ? b : a, ends[k])) continue;
    if (!shared) shared = Stretch{ends[k], ends[k]};
    if (dot(ends[k] - shared->start, a.size) < 0) shared->start = ends[k];
    if (dot(ends[k] - shared->end, a.size) > 0) shared->end = ends[k];
  }
  if (shared && distance(shared->start, shared->end) <= touchTolerance(a, b)) shared->end = shared->start;
  if (shared) return shared;
  const auto crossing = lineIntercept(ends[0], ends[1], ends[2], ends[3]);
  return crossing ? std::optional(Stretch{*crossing, *crossing}) : std::nullopt;
}

}  // namespace gamemath
