// The separating-axis test. Each edge of the Minkowski ring is an edge of one shape, moved by the corner of
// the other that lies deepest behind it. So the origin's height over that edge is the height of that corner,
// and can be had without the ring. That takes every corner against every edge, but for small polygons those
// products fit in registers and need no branch, which beats the merge.
//
// One height above 0 shows that the shapes are apart, and otherwise the highest is the push. Whatever
// rounding could decide, a near touch or a tie between edges, is left to the ring. So is all the rest.

#include "collision/convex_overlap.hpp"

#include "collision/minkowski.hpp"

namespace gamemath {
namespace {

constexpr std::size_t kMostCorners = 8;

/// The highest of the heights, and the runner-up. Edges are numbered through both shapes.
struct Highest {
  double height = -kInfinity;
  double runnerUp = -kInfinity;
  int edge = 0;
};

/// Takes in the heights of `other` over the edges of `owner`, in the owner's frame.
[[gnu::always_inline]] inline void measureEdges(const Convex& owner, const Convex& other, int firstEdge,
                                                Highest& highest) {
  const Vec2 turn = unrotate(other.turn, owner.turn);
  const Vec2 offset = unrotate(other.origin - owner.origin, owner.turn);
  // The last corner fills the lanes that are left.
  const std::size_t last = other.corners.size() - 1;
  const auto pointAt = [&](std::size_t k) { return load<F64x2>(&other.corners[lesser(k, last)].point); };
  std::array<F64x2, kMostCorners / 2> x;
  std::array<F64x2, kMostCorners / 2> y;
#pragma unroll
  for (std::size_t pair = 0; pair < x.size(); ++pair) {
    const F64x2 even = pointAt(2 * pair);
    const F64x2 odd = pointAt(2 * pair + 1);
    const F64x2 ownX = __builtin_shufflevector(even, odd, 0, 2);
    const F64x2 ownY = __builtin_shufflevector(even, odd, 1, 3);
    x[pair] = ownX * turn.x - ownY * turn.y + offset.x;
    y[pair] = ownX * turn.y + ownY * turn.x + offset.y;
  }
  int edge = firstEdge;
  for (const Corner& corner : owner.corners) {
    const auto heightsOf = [&](int pair) { return x[pair] * corner.along.y - y[pair] * corner.along.x; };
    const F64x2 lows = lesser(lesser(heightsOf(0), heightsOf(1)), lesser(heightsOf(2), heightsOf(3)));
    // In lanes, where a choice between doubles needs no branch.
    const F64x2 height =
        lesser(lows, __builtin_shufflevector(lows, lows, 1, 0)) - cross(corner.point, corner.along);
    const F64x2 before = splat(highest.height);
    highest.edge += (edge++ - highest.edge) & -int(height[0] > highest.height);
    highest.runnerUp = greater(splat(highest.runnerUp), lesser(before, height))[0];
    highest.height = greater(before, height)[0];
  }
}

/// The corner of a ring at which its headings pass `heading`, given in the ring's own frame.
const Corner& cornerAtHeading(std::span<const Corner> ring, Vec2 heading) {
  int found = 0;
  int wasBefore = cross(ring.back().along, heading) > 0;
  for (int k = 0; k < std::ssize(ring); ++k) {
    const int isBefore = cross(ring[k].along, heading) > 0;
    found |= k & -(wasBefore & ~isBefore);
    wasBefore = isBefore;
  }
  return ring[found];
}

/// Builds that one edge of the ring, in the ring's own arithmetic.
Separation separationAt(const Convex& a, const Convex& b, int edge) {
  const bool ofSecond = edge >= std::ssize(a.corners);
  const Corner& owner = ofSecond ? b.corners[edge - a.corners.size()] : a.corners[edge];
  const Vec2 along = rotate(owner.along, ofSecond ? b.turn : -a.turn);
  const Corner& deepest =
      cornerAtHeading(ofSecond ? a.corners : b.corners, unrotate(along, ofSecond ? -a.turn : b.turn));
  const Vec2 onFirst = rotate((ofSecond ? deepest : owner).point, -a.turn);
  const Vec2 onSecond = rotate((ofSecond ? owner : deepest).point, b.turn);
  const Vec2 toOrigin = Vec2{} - (onFirst + onSecond + (b.origin - a.origin));
  return {cross(toOrigin, along), -perp(along),
          b.origin + (ofSecond ? onSecond + along * dot(toOrigin, along) : onSecond)};
}

}  // namespace

std::optional<Separation> convexOverlap(const Convex& a, const Convex& b, double tolerance) {
  if (a.radius + b.radius == 0 && a.corners.size() <= kMostCorners && b.corners.size() <= kMostCorners) {
    const double lead = kDecisiveLead * tolerance;
    Highest highest;
    measureEdges(a, b, 0, highest);
    if (highest.height > lead) return std::nullopt;
    measureEdges(b, a, static_cast<int>(a.corners.size()), highest);
    if (highest.height > lead) return std::nullopt;
    if (highest.height < -lead && highest.runnerUp < highest.height - lead)
      return separationAt(a, b, highest.edge);
  }
  return Minkowski(a, b, tolerance).overlap();
}

}  // namespace gamemath
