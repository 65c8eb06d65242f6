// An ear is a convex vertex whose triangle with its two neighbours holds no other vertex. Every simple
// polygon has one, and cutting it off leaves a simple polygon, so clipping ears ends in triangles. Only a
// reflex vertex can be the first to intrude on an ear, so only those are tested.
//
// Then each cut is dropped if the two faces beside it make a convex one. Each cut that stays is needed by a
// reflex vertex, which can need only two: so there are at most four times the fewest faces possible.

#include "shapes/decomposition.hpp"

#include "math/aabb.hpp"
#include "support/assert.hpp"

namespace gamemath {

double Decomposition::turnBetween(int in, int out) const {
  return cross(endOf(in) - edges_[in].from, endOf(out) - edges_[out].from);
}

/// Short cuts go first, which keeps the faces compact.
double Decomposition::earCost(int edge) const {
  // Rounding may block every ear. A blocked one is then still a better cut than a reflex vertex.
  constexpr double kBlocked = 1e300;
  const Vec2 a = edges_[edges_[edge].previous].from;
  const Vec2 b = edges_[edge].from;
  const Vec2 c = endOf(edge);
  if (cross(b - a, c - b) <= 0) return kInfinity;
  Aabb bounds = Aabb::between(a, b);
  bounds.include(c);
  for (const Vec2 p : reflexPoints_) {
    if (p.x < bounds.min.x || p.x > bounds.max.x || p.y < bounds.min.y || p.y > bounds.max.y) continue;
    if (cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 && cross(a - c, p - c) >= 0 && p != a &&
        p != b && p != c)
      return kBlocked;
  }
  return distanceSq(a, c);
}

void Decomposition::link(int first, int second) {
  edges_[first].next = second;
  edges_[second].previous = first;
}

void Decomposition::closeTriangle(int edge) {
  HalfEdge& b = edges_[edge];
  HalfEdge& a = edges_[b.previous];
  HalfEdge& c = edges_[b.next];
  const double oppositeB = distance(a.from, c.from);
  const double oppositeC = distance(a.from, b.from);
  const double perimeter = oppositeB + oppositeC + distance(b.from, c.from);
  a.inside = b.inside = c.inside =
      a.from + ((b.from - a.from) * oppositeB + (c.from - a.from) * oppositeC) / perimeter;
}

void Decomposition::clipEars() {
  for (const int edge : open_) costs_[edge] = earCost(edge);
  while (open_.size() > 3) {
    int* cheapest = std::ranges::min_element(open_, {}, [&](int edge) { return costs_[edge]; });
    const int out = *cheapest;
    const int in = edges_[out].previous;
    const int before = edges_[in].previous;
    const int after = edges_[out].next;
    const int cut = edges_.size();
    edges_.push({edges_[after].from});
    edges_.push({edges_[in].from});
    link(out, cut);
    link(cut, in);
    link(before, cut + 1);
    link(cut + 1, after);
    closeTriangle(out);

    *cheapest = open_.back();
    open_.pop();
    *std::ranges::find(open_, in) = cut + 1;
    costs_[cut + 1] = earCost(cut + 1);
    costs_[after] = earCost(after);
  }
  closeTriangle(open_[0]);
}

Buffer<Decomposition::HalfEdge>& Decomposition::split(std::span<const Vec2> ring) {
  const int count = static_cast<int>(ring.size());
  assert(count >= 3);
  edges_.clear();
  open_.clear();
  reflexPoints_.clear();
  costs_.renew(3 * count);
  for (int k = 0; k < count; ++k) edges_.push({ring[k], (k + count - 1) % count, (k + 1) % count});
  for (int k = 0; k < count; ++k) {
    open_.push(k);
    if (turnBetween(edges_[k].previous, k) <= 0) reflexPoints_.push(ring[k]);
  }
  clipEars();
  assert(edges_.size() == 3 * (count - 2));

  for (int cut = edges_.size() - 2; cut >= count; cut -= 2) {
    const HalfEdge first = edges_[cut];
    const HalfEdge twin = edges_[cut + 1];
    if (turnBetween(first.previous, twin.next) < 0 || turnBetween(twin.previous, first.next) < 0) continue;
    link(first.previous, twin.next);
    link(twin.previous, first.next);
    edges_[cut].next = edges_[cut + 1].next = -1;
  }
  return edges_;
}

}  // namespace gamemath
