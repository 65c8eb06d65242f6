#include "collision/escape.hpp"

#include "collision/piece_pairs.hpp"

namespace gamemath {
namespace {

constexpr int kMaxDepth = 12;
constexpr int kMaxBranches = 6;
constexpr int kMaxRefinements = 8;
constexpr int kOverlapsCompared = 8;
/// Budgets, in edges of the regions built and obstacles looked at. Two shapes get more than a crowd,
/// where many may need a way out each frame.
constexpr int kCrowdBudget = 5000;
constexpr int kBranchingBudget = 60000;
constexpr int kMarchingBudget = 200000;

/// The moves with dot(normal, move) >= offset.
struct HalfPlane {
  Vec2 normal;
  double offset = 0;
};

struct Branch {
  HalfPlane plane;
  Vec2 move;
  double lengthSq = kInfinity;
};

using Branches = std::array<Branch, kMaxBranches>;

/// A move is clear of a convex region if it is beyond any one of its edges. So this tries the shortest move
/// that is beyond the edges chosen so far, and branches on the edges of a region that it is still in.
class Escape {
 public:
  Escape(const Shape& shape, std::span<const Shape> obstacles, double longest, double slop)
      : shape_(shape), obstacles_(obstacles), slop_(slop), bestSq_(longest * longest) {}

  std::optional<Vec2> run() {
    // A round corner has no edges, so its tangent is taken again at each better answer.
    for (int round = 0; round < kMaxRefinements; ++round) {
      const double before = bestSq_;
      hint_ = best_.value_or(Vec2{});
      search({}, 0);
      if (!rounded_ || bestDepth_ < 2 || !(bestSq_ < before * (1 - 1e-9))) break;
    }
    if (cutShort_) marchAllWays();
    return best_;
  }

 private:
  /// Calls `visit` for some of the regions that hold `move`, and returns whether there are any.
  template <class Visit>
  bool forOverlaps(Vec2 move, Visit visit) {
    const Shape moved = shape_.moved(move);
    const Aabb box = looseBounds(moved);
    int found = 0;
    budget_ -= static_cast<int>(obstacles_.size()) / 4;
    for (const Shape& obstacle : obstacles_) {
      if (obstacles_.size() > 1 && !overlaps(box, looseBounds(obstacle))) continue;
      // Less than the full tolerance, so that rounding the answer cannot bring an overlap back.
      tolerance_ = 0.75 * touchTolerance(moved, obstacle) + slop_;
      PiecePairs pairs(moved, obstacle, tolerance_);
      while (const auto region = pairs.next()) {
        budget_ -= static_cast<int>(region->edges().size());
        const Separation apart = region->separation({});
        if (apart.gap >= -tolerance_) continue;
        visit(*region, apart);
        if (++found == kOverlapsCompared) return true;
      }
    }
    return found > 0;
  }

  /// The shortest move is on the new plane's line, held there by the planes before it.
  void addBranch(Branches& branches, HalfPlane plane, int depth) const {
    const Vec2 foot = plane.normal * plane.offset;
    Interval room{-kInfinity, kInfinity};
    for (int k = 0; k < depth; ++k) {
      const double rate = cross(plane.normal, planes_[k].normal);
      const double lack = planes_[k].offset - dot(planes_[k].normal, foot);
      if (rate > kLeastTurn)
        room.min = greater(room.min, lack / rate);
      else if (rate < -kLeastTurn)
        room.max = lesser(room.max, lack / rate);
      else if (lack > tolerance_)
        return;
    }
    if (room.min > room.max + tolerance_) return;
    Branch branch{plane, foot + perp(plane.normal) * clamp(0, room.min, room.max)};
    branch.lengthSq = lengthSq(branch.move);
    for (Branch& kept : branches) {
      if (distanceSq(kept.plane.normal, branch.plane.normal) < kLeastTurn * kLeastTurn) return;
      if (branch.lengthSq < kept.lengthSq) std::swap(branch, kept);
    }
  }

  void accept(Vec2 move, int depth) {
    best_ = move;
    bestSq_ = lengthSq(move);
    bestDepth_ = depth;
  }

  void search(Vec2 move, int depth) {
    Branches branches;
    double hardest = -1;
    const bool stuck = forOverlaps(move, [&](const Minkowski& region, const Separation& apart) {
      Branches ways;
      const auto addWay = [&](Vec2 normal, double offset) {
        addBranch(ways, {normal, offset + dot(normal, move)}, depth);
      };
      for (const auto& edge : region.edges()) addWay(edge.normal(), region.radius() - edge.heightOf({}));
      if (region.radius() > 0) {
        rounded_ = true;
        for (const Vec2 normal : {apart.normal, region.separation(hint_ - move).normal})
          addWay(normal, region.extentAlong(normal).max);
      }
      if (ways[0].lengthSq <= hardest) return;
      hardest = ways[0].lengthSq;
      branches = ways;
    });
    if (!stuck) return accept(move, depth);
    for (const Branch& branch : branches) {
      if (branch.lengthSq >= bestSq_) return;
      if (depth == kMaxDepth || budget_ < 0) break;
      planes_[depth] = branch.plane;
      search(branch.move, depth + 1);
    }
    cutShort_ = true;
  }

  /// Goes one way, from each region's far side to the next, until it is clear.
  void march(Vec2 direction) {
    budget_ = obstacles_.size() > 1 ? kCrowdBudget : kMarchingBudget;
    for (double distance = 0; distance * distance < bestSq_ && budget_ > 0;) {
      double step = 0;
      const auto leave = [&](const Minkowski& region, const Separation& apart) {
        step = greater(step, greater(-apart.gap, -region.entry(-direction).distance));
      };
      if (!forOverlaps(direction * distance, leave)) return accept(direction * distance, 0);
      distance += step;
    }
  }

  /// From a point to the nearest of a polygon's outline.
  static Vec2 wayToOutline(const Shape& shape, Vec2 point) {
    const Vec2 local = unrotate(point - shape.position, shape.turn);
    const Vec2* outline = shape.polygon->outline.in(shape.polygon);
    Vec2 shortest{kInfinity, 0};
    for (int k = 0, last = shape.polygon->outline.count - 1; k < shape.polygon->outline.count; last = k++) {
      const Vec2 edge = outline[k] - outline[last];
      const Vec2 way =
          outline[last] - local + edge * clamp(dot(local - outline[last], edge) / lengthSq(edge), 0, 1);
      if (lengthSq(way) < lengthSq(shortest)) shortest = way;
    }
    return normalize(rotate(shortest, shape.turn));
  }

  void marchAllWays() {
    const auto marchOutOf = [&](const Shape& outer, const Shape& inner) {
      const Vec2 way = outer.isConcave() ? wayToOutline(outer, centroid(inner)) : Vec2{};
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
  double tolerance_ = 0;
  std::array<HalfPlane, kMaxDepth> planes_;
  std::optional<Vec2> best_;
  double bestSq_;
  int bestDepth_ = 0;
  Vec2 hint_;
  int budget_ = obstacles_.size() > 1 ? kCrowdBudget : kBranchingBudget;
  bool rounded_ = false;
  bool cutShort_ = false;
};

}  // namespace

std::optional<Vec2> escape(const Shape& shape, std::span<const Shape> obstacles, double longest,
                           double slop) {
  return Escape(shape, obstacles, longest, slop).run();
}

}  // namespace gamemath
