// Each pair of convex pieces forbids a region of moves (see region.hpp), and the answer is the point nearest
// to the origin that is in none of them. It lies on the boundary of some region: at the foot of a side or an
// arc, or where two boundaries cross.
//
//       +--------------+
//       |              |
//       |          +---x--------+      o is the origin, in both regions
//       |          |  o|        |      x is the answer: each region's own nearest way out is in the other
//       |          |   |        |
//       +----------+---+        |
//                  |            |
//                  +------------+
//
// The search begins with one region that holds the origin, and queues its sides and arcs by their nearest
// points. It takes the nearest of all. If no region holds that point, it is the answer. If one does, the part
// of the curve inside that region is cut out and the rest goes back; a region not met before adds its own
// boundary. The queue always has the whole boundary of the regions met so far, which every way out must
// cross, so the first free point is the nearest. Regions that never stand in the way are never built.
//
// Two tangled polygons, or rock made of thousands of bodies, can have millions of regions in the way. Past a
// budget, the search gives way to marching in a dozen straight lines at once, from each region's far side to
// the next. Past the budget again, a march strides over whole hulls, so it always ends.

#include "collision/escape.hpp"

#include "collision/piece_pairs.hpp"

namespace gamemath {
namespace {

/// Of the regions that hold a point, the deepest of this many is taken: it hides the most.
constexpr int kOverlapsCompared = 4;
/// Building an edge of a region costs about as much as this many looks.
constexpr int kWorkOfBuilding = 4;
/// A march follows the pieces of polygons until all the work is this many budgets.
constexpr int kBudgetsBeforeHulls = 4;

/// The direction from a point to the nearest of a concave polygon's outline, or else zero.
Vec2 directionToOutline(const Shape& shape, Vec2 point) {
  if (!shape.isConcave()) return {};
  const Vec2 local = unrotate(point - shape.position, shape.turn);
  const auto outline = shape.polygon->points();
  Vec2 shortest{kInfinity, 0};
  for (std::size_t k = 0, last = outline.size() - 1; k < outline.size(); last = k++) {
    const Vec2 edge = outline[k] - outline[last];
    const Vec2 way =
        outline[last] - local + edge * clamp(dot(local - outline[last], edge) / lengthSq(edge), 0, 1);
    if (lengthSq(way) < lengthSq(shortest)) shortest = way;
  }
  return normalize(rotate(shortest, shape.turn));
}

}  // namespace

/// Equally short moves go up first, and then left.
bool Escape::comesLater(const Candidate& a, const Candidate& b) {
  if (a.cost != b.cost) return a.cost > b.cost;
  if (a.move != b.move) return a.move.y != b.move.y ? a.move.y > b.move.y : a.move.x > b.move.x;
  return a.border > b.border;
}

void Escape::meetPieces(Convex piece, const Convex& solid, double tolerance) {
  // Built for the shape where it stands, so that no region carries the rounding of a move.
  piece.origin = shape_.origin();
  const Minkowski region(piece, solid, tolerance);
  work_ += kWorkOfBuilding * static_cast<int>(region.edges().size());
  const auto overlap = region.overlap(trial_.move);
  if (!overlap) return;
  ++trial_.overlaps;
  if (trial_.direction) {
    const double exit =
        greater(length(trial_.move) - overlap->gap, -region.entry(-*trial_.direction).distance);
    trial_.farthest = greater(trial_.farthest, exit);
  } else if (-overlap->gap > trial_.depth) {
    trial_.depth = -overlap->gap;
    if (trial_.holder >= 0) regions_.removeLast();
    trial_.holder = regions_.add(region, tolerance);
    borders_.resize(trial_.firstBorder);
    forEachCurve(region, [&](const BoundaryCurve& curve, Interval range) {
      borders_.push({curve, range, curve.radius > 0 ? tolerance : 0});
    });
  }
}

bool Escape::meet(const Shape& solid) {
  if (borders_.empty()) host_ = solid;
  const Shape moved = shape_.moved(trial_.move);
  const double tolerance = kEscapeOverlap * touchTolerance(moved, solid) + limits_.slop;
  if (trial_.direction && work_ > std::int64_t{kBudgetsBeforeHulls} * limits_.work) {
    meetPieces(ConvexParts(moved).hull(), ConvexParts(solid).hull(), tolerance);
  } else {
    for (PiecePairs pairs(moved, solid, tolerance); trial_.overlaps < kOverlapsCompared && pairs.advance();)
      meetPieces(pairs.first(), pairs.second(), tolerance);
  }
  return trial_.overlaps < kOverlapsCompared;
}

void Escape::enqueue(int border, Interval range) {
  const double t = borders_[border].curve.nearestToOrigin(range);
  const Vec2 move = borders_[border].curve.pointAt(t);
  if (!(lengthSq(move) < limits_.longest * limits_.longest)) return;
  candidates_.push({length(move) + borders_[border].handicap, move, t, range, border});
  std::push_heap(candidates_.begin(), candidates_.end(), comesLater);
}

/// The number of a region that holds `move`, or -1. A new one has its boundary queued.
int Escape::regionHolding(Vec2 move) {
  if (const int known = regions_.find(move, work_); known >= 0) return known;
  trial_ = {.move = move, .firstBorder = borders_.size()};
  solids_->offer(shape_.moved(move), *this);
  for (int border = trial_.firstBorder; border < borders_.size(); ++border)
    enqueue(border, borders_[border].range);
  return trial_.holder;
}

/// Queues what the region leaves of a candidate. In an exact fit, a single point is free, and rounding may
/// put it just inside the region: so an end is kept unless the region holds it.
void Escape::cut(const Candidate& candidate, int region) {
  const BoundaryCurve& curve = borders_[candidate.border].curve;
  const Interval inside = regions_.rangeInside(region, curve, candidate.t);
  const auto isFree = [&](double end) {
    return end != candidate.t && !regions_.holds(region, curve.pointAt(end));
  };
  const auto [min, max] = candidate.range;
  if (inside.min > min || isFree(min)) enqueue(candidate.border, {min, greater(min, inside.min)});
  if (inside.max < max || isFree(max)) enqueue(candidate.border, {lesser(max, inside.max), max});
}

std::optional<Vec2> Escape::search() {
  if (regionHolding({}) < 0) return Vec2{};
  while (!candidates_.empty() && work_ <= limits_.work) {
    std::pop_heap(candidates_.begin(), candidates_.end(), comesLater);
    const Candidate nearest = candidates_.back();
    candidates_.pop();
    if (!solids_->allows(nearest.move)) continue;
    const int region = regionHolding(nearest.move);
    if (region < 0) return nearest.move;
    cut(nearest, region);
  }
  return work_ > limits_.work ? march() : std::nullopt;
}

// The line that has come least far goes on, so the first to come clear is the shortest.
std::optional<Vec2> Escape::march() {
  constexpr double kDiagonal = std::numbers::sqrt2 / 2;
  const Vec2 outOfHost = directionToOutline(host_, centroid(shape_));
  const Vec2 outOfShape = directionToOutline(shape_, centroid(host_));
  const std::array<Vec2, 6> axes{
      {{0, -1}, {-1, 0}, {kDiagonal, -kDiagonal}, {-kDiagonal, -kDiagonal}, outOfHost, outOfShape}};
  std::array<double, 2 * axes.size()> distances{};
  while (true) {
    const auto line = std::ranges::min_element(distances) - distances.begin();
    double& distance = distances[line];
    if (!(distance < limits_.longest)) return std::nullopt;
    const Vec2 direction = line % 2 == 0 ? axes[line / 2] : -axes[line / 2];
    // However far out, rounding cannot keep it where it is.
    trial_ = {direction * distance, direction, distance * (1 + 4 * kEpsilon)};
    if (direction == Vec2{} || !solids_->allows(trial_.move)) {
      distance = kInfinity;
      continue;
    }
    solids_->offer(shape_.moved(trial_.move), *this);
    if (trial_.overlaps == 0) return trial_.move;
    distance = trial_.farthest;
  }
}

std::optional<Vec2> Escape::find(const Shape& shape, Solids& solids, Limits limits) {
  shape_ = shape;
  solids_ = &solids;
  limits_ = limits;
  work_ = 0;
  regions_.clear();
  borders_.clear();
  candidates_.clear();
  return search();
}

}  // namespace gamemath
