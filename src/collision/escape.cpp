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
// Two tangled polygons can have millions of regions in the way. Past a budget, the search gives way to
// marching in a few straight lines, which finds a way out but not the shortest.

#include "collision/escape.hpp"

#include "collision/piece_pairs.hpp"
#include "collision/region_union.hpp"

namespace gamemath {
namespace {

/// Of the regions that hold a point, the deepest of this many is taken: it hides the most.
constexpr int kOverlapsCompared = 4;

/// Budgets, in boxes and edges looked at. Two shapes get more than one among many obstacles, which may be one
/// of a crowd that needs a way out each frame.
struct Budget {
  int search;
  int march;
};
constexpr Budget kPairBudget{4000000, 800000};
constexpr Budget kCrowdBudget{100000, 20000};
/// Building an edge of a region costs about as much as this many looks.
constexpr int kWorkOfBuilding = 4;

/// One side or arc of a region, whole.
struct Border {
  BoundaryCurve curve;
  Interval range;
  /// Added to its distances. Where an arc runs into a side, as at the seam of two tiles, the side must win
  /// whatever the rounding, or the push would lean.
  double handicap;
};

/// A range of a border that no region is yet known to hold.
struct Candidate {
  double cost;
  /// Its point nearest to the origin, and that point's parameter.
  Vec2 move;
  double t;
  Interval range;
  int border;
};

/// Equally short moves go up first, and then left.
bool comesLater(const Candidate& a, const Candidate& b) {
  if (a.cost != b.cost) return a.cost > b.cost;
  if (a.move != b.move) return a.move.y != b.move.y ? a.move.y > b.move.y : a.move.x > b.move.x;
  return a.border > b.border;
}

RegionUnion regions;
Buffer<Border> borders;
/// A heap, with the nearest on top.
Buffer<Candidate> candidates;
Buffer<Aabb> obstacleBounds;

/// The direction from a point to the nearest of a polygon's outline.
Vec2 directionToOutline(const Shape& shape, Vec2 point) {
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

class Escape {
 public:
  Escape(const Shape& shape, std::span<const Shape> obstacles, double longest, double slop)
      : shape_(shape),
        obstacles_(obstacles),
        slop_(slop),
        budget_(obstacles.size() > 1 ? kCrowdBudget : kPairBudget),
        bestSq_(longest * longest) {}

  std::optional<Vec2> run() {
    regions.clear();
    borders.clear();
    candidates.clear();
    obstacleBounds.clear();
    if (obstacles_.size() > 1) {
      for (const Shape& obstacle : obstacles_) obstacleBounds.push(looseBounds(obstacle));
    }
    if (!search()) marchAllWays();
    return best_;
  }

 private:
  /// Calls `visit(region, depth, tolerance)` for a few of the regions that hold `move`, and returns whether
  /// there are any.
  template <class Visit>
  bool forRegionsHolding(Vec2 move, Visit visit) {
    const Shape moved = shape_.moved(move);
    const Aabb box = obstacleBounds.empty() ? Aabb{} : looseBounds(moved);
    int found = 0;
    for (int k = 0; k < std::ssize(obstacles_); ++k) {
      ++work_;
      if (!obstacleBounds.empty() && !overlaps(box, obstacleBounds[k])) continue;
      const double tolerance = kEscapeOverlap * touchTolerance(moved, obstacles_[k]) + slop_;
      for (PiecePairs pairs(moved, obstacles_[k], tolerance); pairs.advance();) {
        // Built for the shape where it stands, so that no region carries the rounding of a move.
        Convex piece = pairs.first();
        piece.origin = shape_.origin();
        const Minkowski region(piece, pairs.second(), tolerance);
        work_ += kWorkOfBuilding * static_cast<int>(region.edges().size());
        const auto overlap = region.overlap(move);
        if (!overlap) continue;
        visit(region, -overlap->gap, tolerance);
        if (++found == kOverlapsCompared) return true;
      }
    }
    return found > 0;
  }

  void enqueue(int border, Interval range) const {
    const double t = borders[border].curve.nearestToOrigin(range);
    const Vec2 move = borders[border].curve.pointAt(t);
    if (!(lengthSq(move) < bestSq_)) return;
    candidates.push({length(move) + borders[border].handicap, move, t, range, border});
    std::push_heap(candidates.begin(), candidates.end(), comesLater);
  }

  /// The number of a region that holds `move`, or -1. A new one has its boundary queued.
  int regionHolding(Vec2 move) {
    int holder = regions.find(move, work_);
    if (holder >= 0) return holder;
    const int firstBorder = borders.size();
    double deepest = 0;
    forRegionsHolding(move, [&](const Minkowski& region, double depth, double tolerance) {
      if (depth <= deepest) return;
      deepest = depth;
      if (holder >= 0) regions.removeLast();
      holder = regions.add(region, tolerance);
      borders.resize(firstBorder);
      forEachCurve(region, [&](const BoundaryCurve& curve, Interval range) {
        borders.push({curve, range, curve.radius > 0 ? tolerance : 0});
      });
    });
    for (int border = firstBorder; border < borders.size(); ++border) enqueue(border, borders[border].range);
    return holder;
  }

  /// Queues what the region leaves of a candidate. In an exact fit, a single point is free, and rounding may
  /// put it just inside the region: so an end is kept unless the region holds it.
  void cut(const Candidate& candidate, int region) const {
    const BoundaryCurve& curve = borders[candidate.border].curve;
    const Interval inside = regions.rangeInside(region, curve, candidate.t);
    const auto isFree = [&](double end) {
      return end != candidate.t && !regions.holds(region, curve.pointAt(end));
    };
    const auto [min, max] = candidate.range;
    if (inside.min > min || isFree(min)) enqueue(candidate.border, {min, greater(min, inside.min)});
    if (inside.max < max || isFree(max)) enqueue(candidate.border, {lesser(max, inside.max), max});
  }

  void accept(Vec2 move) {
    best_ = move;
    bestSq_ = lengthSq(move);
  }

  /// False if the budget ran out.
  bool search() {
    if (regionHolding({}) < 0) accept({});
    while (!best_ && !candidates.empty()) {
      if (work_ > budget_.search) return false;
      std::pop_heap(candidates.begin(), candidates.end(), comesLater);
      const Candidate nearest = candidates.back();
      candidates.pop();
      const int region = regionHolding(nearest.move);
      if (region < 0)
        accept(nearest.move);
      else
        cut(nearest, region);
    }
    return true;
  }

  /// Goes one way, from each region's far side to the next, until it is clear.
  void march(Vec2 direction) {
    work_ = 0;
    for (double distance = 0; distance * distance < bestSq_ && work_ < budget_.march;) {
      double farthest = distance;
      const auto leave = [&](const Minkowski& region, double depth, double /*tolerance*/) {
        farthest = greater(farthest, greater(distance + depth, -region.entry(-direction).distance));
      };
      if (!forRegionsHolding(direction * distance, leave)) return accept(direction * distance);
      distance = farthest;
    }
  }

  void marchAllWays() {
    const auto marchOutOf = [&](const Shape& outer, const Shape& inner) {
      const Vec2 way = outer.isConcave() ? directionToOutline(outer, centroid(inner)) : Vec2{};
      if (way == Vec2{}) return;
      march(way);
      march(-way);
    };
    marchOutOf(obstacles_[0], shape_);
    marchOutOf(shape_, obstacles_[0]);
    for (Vec2 way : {Vec2{0, -1}, normalize({1, -1})}) {
      for (int quarter = 0; quarter < 4; ++quarter, way = perp(way)) march(way);
    }
  }

  const Shape& shape_;
  std::span<const Shape> obstacles_;
  double slop_;
  Budget budget_;
  int work_ = 0;
  std::optional<Vec2> best_;
  double bestSq_;
};

}  // namespace

std::optional<Vec2> escape(const Shape& shape, std::span<const Shape> obstacles, double longest,
                           double slop) {
  return Escape(shape, obstacles, longest, slop).run();
}

}  // namespace gamemath
