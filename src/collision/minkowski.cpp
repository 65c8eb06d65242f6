// The difference of two convex rings is a ring too. Its farthest point in any direction is the sum of the
// farthest points of the second ring and of the first turned half round. As that direction goes round, one
// of those two points at a time steps along an edge. So the difference's edges are theirs, merged in order
// of heading, and one pass over both builds it, with no search and no iteration limit.
//
//                                      +-----+
//      +             +-----+           |       \      the triangle's edges
//      | \      +    |     |     =     |         +    and the box's, in turn
//      +---+         +-----+           |         |
//                                      +---------+
//
// The radii never enter the ring. Growing by a radius lowers every distance by as much, so it is taken off
// at the end.

#include "collision/minkowski.hpp"

#include "support/assert.hpp"

namespace gamemath {
namespace {

using Edge = Minkowski::Edge;

struct TurnedCorner {
  F64x2 point;
  F64x2 along;
  /// 0 for a heading below half a turn, else 1. A cross product orders headings only within one half.
  int half;
  bool seam;
};

/// Writes a turned ring twice in a row, and returns where its headings begin, just past 0.
const TurnedCorner* unroll(std::span<const Corner> ring, Vec2 turn, TurnedCorner* to) {
  const F64x2 xAxis{turn.x, turn.y};
  const F64x2 yAxis{-turn.y, turn.x};
  const int count = static_cast<int>(ring.size());
  int first = 0;
  int lastHalf = 0;
  for (int k = 0; k < count; ++k) {
    const F64x2 point = xAxis * ring[k].point.x + yAxis * ring[k].point.y;
    const F64x2 along = xAxis * ring[k].along.x + yAxis * ring[k].along.y;
    const int half = int(along[1] < 0) | (int(along[1] == 0) & int(along[0] < 0));
    to[k] = {point, along, half, ring[k].seam};
    to[k + count] = {point, along, half, ring[k].seam};
    first = lastHalf > half ? k : first;
    lastHalf = half;
  }
  return to + first;
}

/// How far a point is past the nearer end of an edge, along it; 0 if it is beside the edge.
double overshootOf(const Edge* edge, Vec2 point) {
  const F64x2 outward{-dot(point - edge->from, edge->along), dot(point - edge[1].from, edge->along)};
  const F64x2 past = greater(outward, F64x2{});
  return past[1] - past[0];
}

/// Of two edges that meet a line at one point, the better to report: a real one, and the more head-on.
double meritOf(const Edge& edge, Vec2 direction) {
  constexpr double kSeamWeight = 1e-6;
  return -dot(edge.normal(), direction) * (edge.seam ? kSeamWeight : 1);
}

}  // namespace

Minkowski::Minkowski(const Convex& a, const Convex& b, double tolerance)
    : store_(a.corners.size() + b.corners.size() + 1),
      radius_(a.radius + b.radius),
      tolerance_(tolerance),
      secondOrigin_(b.origin),
      secondRadius_(b.radius) {
  assert(a.corners.size() >= 3 && b.corners.size() >= 3);
  const std::size_t count = a.corners.size() + b.corners.size();
  const SmallBuffer<TurnedCorner, 2 * kUsualEdges> turned(2 * count);
  TurnedCorner* corners = turned.data();
  Edge* edges = store_.data();
  const TurnedCorner* first = unroll(a.corners, -a.turn, corners);
  const TurnedCorner* second = unroll(b.corners, b.turn, corners + 2 * a.corners.size());
  const TurnedCorner* firstEnd = first + a.corners.size();
  const TurnedCorner* secondEnd = second + b.corners.size();
  const F64x2 offset = load<F64x2>(&b.origin) - load<F64x2>(&a.origin);
  // Which ring leads is a coin toss to the processor, so it is decided in integers.
  for (Edge* edge = edges; edge != edges + count; ++edge) {
    const int turnsFirst = second->along[0] * first->along[1] >= second->along[1] * first->along[0];
    const int secondLeads = 2 * (first->half - second->half) + turnsFirst > 0;
    const int ofSecond = int(first == firstEnd) | (int(second != secondEnd) & secondLeads);
    const TurnedCorner* leader = ofSecond != 0 ? second : first;
    store(&edge->from, first->point + second->point + offset);
    store(&edge->along, leader->along);
    store(&edge->onSecond, second->point);
    edge->ofSecond = ofSecond != 0;
    edge->seam = leader->seam;
    second += ofSecond;
    first += 1 - ofSecond;
  }
  assert(first == firstEnd && second == secondEnd);
  edges[count] = edges[0];
  edges_ = {edges, count};
}

Separation Minkowski::separation(Vec2 shift) const {
  // From inside, the nearest edge is the highest; the overshoot picks among edges that are in line.
  const Edge* nearest = edges_.data();
  double highest = -kInfinity;
  double best = -kInfinity;
  for (const Edge& edge : edges_) {
    const double height = edge.heightOf(shift);
    const double score =
        height - std::abs(overshootOf(&edge, shift)) - (edge.seam ? kSeamHandicap * tolerance_ : 0);
    highest = greater(highest, height);
    if (score <= best) continue;
    best = score;
    nearest = &edge;
  }
  // From outside, it is the nearest of those that face the point, and may be nearest at one of its ends.
  const bool outside = highest > tolerance_;
  bool atCorner = false;
  best = kInfinity;
  for (const Edge& edge : edges_) {
    const double height = edge.heightOf(shift);
    if (!outside) {
      atCorner |= height >= -tolerance_ && std::abs(cross(edge.along, nearest->along)) > kLeastTurn;
    } else if (height > 0) {
      const double gapSq = lengthSq({height, overshootOf(&edge, shift)});
      if (gapSq >= best) continue;
      best = gapSq;
      nearest = &edge;
    }
  }

  const double overshoot = overshootOf(nearest, shift);
  Separation result{nearest->heightOf(shift), nearest->normal(), nearest->onSecond, atCorner};
  if (outside && overshoot != 0) {
    result.normal = (result.normal * result.gap + nearest->along * overshoot) / std::sqrt(best);
    result.gap = std::sqrt(best);
    result.atCorner = true;
  }
  if (nearest->ofSecond)
    result.point = result.point + nearest->along * (dot(shift - nearest->from, nearest->along) - overshoot);
  result.gap -= radius_;
  result.point = secondOrigin_ + (result.point + result.normal * secondRadius_);
  return result;
}

std::optional<Separation> Minkowski::overlap(Vec2 shift) const {
  F64x2 highest = splat(-kInfinity);
  for (const Edge& edge : edges_) highest = greater(highest, splat(edge.heightOf(shift)));
  if (highest[0] >= radius_) return std::nullopt;
  const Separation apart = separation(shift);
  return apart.gap < -tolerance_ ? std::optional(apart) : std::nullopt;
}

Interval Minkowski::extentAlong(Vec2 axis) const {
  Interval extent{kInfinity, -kInfinity};
  for (const Edge& edge : edges_)
    extent = {lesser(extent.min, dot(edge.from, axis)), greater(extent.max, dot(edge.from, axis))};
  return {extent.min - radius_, extent.max + radius_};
}

// Each edge is asked whether its ends are on both sides of the line. Unlike clipping by half-planes,
// that stays sound for an edge that runs along the line.
Entry Minkowski::entry(Vec2 direction) const {
  Entry first;
  double firstMerit = 0;
  for (const Edge* edge = edges_.data(); edge != edges_.data() + edges_.size(); ++edge) {
    if (radius_ > 0 && std::abs(cross(direction, edge->from)) <= radius_ + tolerance_) {
      const Entry arc = discEntry(edge->from, radius_, direction);
      if (arc.distance < first.distance - tolerance_) {
        first = arc;
        firstMerit = 0;
      }
    }
    const double closing = -dot(edge->normal(), direction);
    if (closing <= 0) continue;
    const Vec2 from = edge->from + edge->normal() * radius_;
    const Vec2 to = edge[1].from + edge->normal() * radius_;
    if (cross(direction, from) < -tolerance_ || cross(direction, to) > tolerance_) continue;
    const double distance =
        clamp((edge->heightOf({}) - radius_) / closing, lesser(dot(direction, from), dot(direction, to)),
              greater(dot(direction, from), dot(direction, to)));
    const double merit = meritOf(*edge, direction);
    if (distance < first.distance + (merit > firstMerit ? tolerance_ : -tolerance_)) {
      first = {distance, edge->normal()};
      firstMerit = merit;
    }
  }
  return first;
}

}  // namespace gamemath
