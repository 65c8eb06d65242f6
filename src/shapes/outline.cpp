#include "shapes/outline.hpp"

#include "index/tree_search.hpp"
#include "math/tolerance.hpp"
#include "support/failure.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

bool comesFirst(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

Vec2 longerAxisOf(Vec2 size) { return std::abs(size.x) >= std::abs(size.y) ? Vec2{1, 0} : Vec2{0, 1}; }

/// Whether `c` and `d` are not both strictly on one side of the line through `a` and `b`.
bool straddle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const double first = cross(b - a, c - a);
  const double second = cross(b - a, d - a);
  return lesser(first, second) <= 0 && greater(first, second) >= 0;
}

}  // namespace

// A point that is in line with its neighbours goes, whether the outline runs on through it or doubles back:
// so a whisker of no width goes too. Dropping one point may put the one before it in line, hence the stack.
void findCorners(std::span<const Vec2> ring, Buffer<int>& kept) {
  Aabb bounds;
  for (const Vec2 point : ring) bounds.include(point);
  const double noise = kEpsilon * greater(largestPart(bounds.min), largestPart(bounds.max));
  const auto inLine = [&](int before, int middle, int after) {
    const Vec2 in = ring[middle] - ring[before];
    const Vec2 out = ring[after] - ring[middle];
    return std::abs(cross(in, out)) <=
           noise * (length(in) + length(out)) + kLeastTurn * length(in) * length(out);
  };
  kept.clear();
  for (int index = 0; index < std::ssize(ring); ++index) {
    while (kept.size() > 1 && inLine(kept[kept.size() - 2], kept.back(), index)) kept.pop();
    kept.push(index);
  }
  // The same where the ring closes.
  int first = 0;
  while (kept.size() - first > 2) {
    if (inLine(kept[kept.size() - 2], kept.back(), kept[first]))
      kept.pop();
    else if (inLine(kept.back(), kept[first], kept[first + 1]))
      ++first;
    else
      break;
  }
  std::copy(kept.begin() + first, kept.end(), kept.begin());
  kept.resize(kept.size() - first);
  if (kept.size() > 2) return;

  // Nothing is left of a flat ring's turns, so its ends are found afresh.
  const Vec2 axis = longerAxisOf(bounds.size());
  kept.assign(2, 0);
  for (int index = 0; index < std::ssize(ring); ++index) {
    if (dot(ring[index], axis) < dot(ring[kept[0]], axis)) kept[0] = index;
    if (dot(ring[index], axis) > dot(ring[kept[1]], axis)) kept[1] = index;
  }
  // Their order depends on them alone, so that cleaning a clean ring changes nothing.
  const Vec2 span = ring[kept[1]] - ring[kept[0]];
  if (dot(span, longerAxisOf(span)) < 0) std::swap(kept[0], kept[1]);
  if (lengthSq(span) == 0) kept.pop();
}

// Turning one way is not enough, as a pentagram shows: the ring must also double back only twice.
bool isConvex(std::span<const Vec2> ring) {
  std::size_t leftTurns = 0;
  int reversals = 0;
  for (std::size_t k = 0; k < ring.size(); ++k) {
    const Vec2 middle = ring[(k + 1) % ring.size()];
    const Vec2 after = ring[(k + 2) % ring.size()];
    leftTurns += cross(middle - ring[k], after - middle) > 0 ? 1 : 0;
    reversals += comesFirst(ring[k], middle) != comesFirst(middle, after) ? 1 : 0;
  }
  return reversals <= 2 && (leftTurns == 0 || leftTurns == ring.size());
}

void requireSimple(std::span<const Vec2> ring, const int* numbers, BoxTree& edgeTree,
                   Buffer<BoxEntry>& edgeBoxes) {
  const int count = static_cast<int>(ring.size());
  const auto endOf = [&](int edge) { return ring[(edge + 1) % count]; };
  edgeBoxes.clear();
  for (int edge = 0; edge < count; ++edge)
    edgeBoxes.push({Aabb::between(ring[edge], endOf(edge)), {}, edge, ~edge});
  edgeTree.build(edgeBoxes);
  TreeSearch search;
  for (int edge = 2; edge < count; ++edge) {
    Probe probe = Probe::overlap(edgeBoxes[edge].box);
    probe.limitRank = edge - 1;
    search.start(edgeTree.nodes(), probe);
    for (int other = search.next(probe); other >= 0; other = search.next(probe)) {
      if (edge - other < count - 1 && straddle(ring[edge], endOf(edge), ring[other], endOf(other)) &&
          straddle(ring[other], endOf(other), ring[edge], endOf(edge))) {
        fail(failures::kOutlineCrosses, numbers[other], numbers[edge]);
      }
    }
  }
}

// Andrew's monotone chain: along the sorted points and back.
void convexHull(std::span<Vec2> points, Buffer<Vec2>& hull) {
  heapSort(points, comesFirst);
  const int last = static_cast<int>(points.size()) - 1;
  hull.clear();
  for (int step = 0, fixed = 1; step <= 2 * last; ++step) {
    const Vec2 point = points[last - std::abs(step - last)];
    while (hull.size() > fixed && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
      hull.pop();
    hull.push(point);
    if (step == last) fixed = hull.size();
  }
  if (last > 0) hull.pop();
}

}  // namespace gamemath
