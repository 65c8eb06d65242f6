#include "set_queries/hit_finder.hpp"

#include "collision/rounded_box_pair.hpp"
#include "pairs/pair_list.hpp"
#include "set_queries/circle_sweep.hpp"
#include "shapes/row_shapes.hpp"
#include "support/failure.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// A column of `formula(row)`, which gives two rows at a time.
template <class Formula>
Column computed(Buffer<double>& storage, int count, Formula formula) {
  double* values = storage.renew(roundUpToLanes(count));
  for (int row = 0; row < storage.size(); row += 2) store(values + row, formula(row));
  return Column::of(values);
}

Column movesOf(Buffer<double>& storage, int count, const Column velocity, double dt) {
  return computed(storage, count, [&](int row) { return velocity.pairAt(row) * dt; });
}

}  // namespace

/// What the two queries share. See TargetSearch.
struct HitFinder::Casts {
  static constexpr bool kMoves = true;

  struct Asker : RowQuery {
    Vec2 delta;
    double travel;
    /// The first hit so far; or, when all are wanted, none.
    double t;
    int number;
    Vec2 normal;
  };

  HitFinder& finder;
  const Set movers;
  const Set targets;
  const Column deltaX;
  const Column deltaY;
  Touch touch;

  [[nodiscard]] [[gnu::always_inline]] Asker ask(int row) const {
    const Vec2 delta{deltaX.doubles()[row], deltaY.doubles()[row]};
    const double travel = length(delta);
    Vec2 from = movers.positionOf(row);
    double radius = movers.width[row];
    if (!movers.round) {
      const Vec2 half = Vec2{radius, movers.height[row]} / 2;
      radius = length(half);
      if (movers.kind != Set::Kind::Box) from = from + half;
      if (movers.kind == Set::Kind::Capsule) radius += movers.radius[row];
    }
    // A move too short to square has no direction, and any will do.
    const Vec2 way = lengthSq(delta) >= std::numeric_limits<double>::min() ? delta / travel : Vec2{1, 0};
    return {{row, movers.layersOf(row), from, radius, way, travel}, delta, travel, 1, INT_MAX, {}};
  }

  /// Calls `take` with the hit, if there is one. Returned, it would have to pass through memory.
  template <class Take>
  [[gnu::always_inline]] void cast(const Asker& asker, int target, Take take) const {
    if (movers.round && targets.round && touch == Touch::Misses) {
      if (const auto hit = sweepCircles(asker.from, asker.radius, asker.delta, asker.way, asker.travel,
                                        targets.positionOf(target), targets.width[target]))
        take(hit->t, hit->normal);
      return;
    }
    const auto hit = movers.isTurned() || targets.isTurned()
                         ? castTurned(asker.row, asker.delta, target)
                         : axis_aligned::cast(uprightShapeOf(movers, asker.row), asker.delta,
                                              uprightShapeOf(targets, target), touch);
    if (hit) take(hit->t, hit->normal);
  }

  [[nodiscard]] [[gnu::noinline]] std::optional<Hit> castTurned(int mover, Vec2 delta, int target) const {
    return rounded_boxes::cast(shapeOf(movers, mover), delta, shapeOf(targets, target), touch);
  }

  static Probe probeOf(const Asker& asker) {
    return {.layers = asker.layers, .limit = asker.t, .limitRank = asker.number};
  }

  [[nodiscard]] auto hullCostOf(const Asker& asker) const {
    const RoundedBox mover = roundedBoxOf(shapeOf(movers, asker.row));
    const bool missesPoints = mover.extent == 0 && touch == Touch::Misses;
    const bool onlyOverlaps =
        asker.delta == Vec2{} && touch == Touch::Misses && (movers.isTurned() || targets.isTurned());
    return [=, delta = asker.delta](const RoundedBox& hull, const Aabb&) {
      // These two keep a parked row from being led to each of the others in its pile.
      if (missesPoints && hull.extent == 0) return kInfinity;
      if (onlyOverlaps)
        return RoundedBoxPair(mover, hull, mover.roundingError().bound() / 2).overlaps() ? 0 : kInfinity;
      const RoundingError rounding{largestPart(mover.position) + largestPart(delta),
                                   mover.extent + hull.extent};
      return RoundedBoxPair(mover, hull, rounding.margin() + std::numeric_limits<double>::min())
          .earliestTouch(delta);
    };
  }

  /// A point cannot be swept into a point, and a pile of them would be searched to the end for each. So
  /// points get a tree without points.
  template <class Query>
  static void askTree(Query& query, RowTree& tree, const Set& targets, std::span<const int> rows) {
    TreeSearch search;
    for (const bool withPoints : {true, false}) {
      bool built = false;
      for (const int row : rows) {
        const Shape mover = uprightShapeOf(query.movers, row);
        if (withPoints == (mover.isPoint() && query.touch == Touch::Misses)) continue;
        if (!std::exchange(built, true)) tree.buildOfBounds(targets, withPoints);
        Asker asker = query.ask(row);
        Probe probe = Probe::cast(looseBounds(mover), asker.delta);
        probe.layers = asker.layers;
        search.start(tree.nodes(), probe);
        for (int target = 0; (target = search.next(probe)) >= 0;) {
          if (target != query.finder.search_.ownRowOf(asker)) query.offer(asker, target);
          probe.improve(asker.t, asker.number);
        }
        query.record(asker);
      }
    }
  }
};

struct HitFinder::FirstHits : Casts {
  static constexpr bool kWantsAll = false;

  void offer(Asker& asker, int target) const {
    const int number = targets.numberOf(target);
    if (asker.t == 0 && number > asker.number) return;
    cast(asker, target, [&](double t, Vec2 normal) {
      if (t > asker.t || (t == asker.t && number > asker.number)) return;
      asker.t = t;
      asker.number = number;
      asker.normal = normal;
      // The comparison keeps NaN out, should the length of the move have overflowed.
      asker.reach = lesser(asker.reach, t * asker.travel);
    });
  }

  void record(const Asker& asker) const {
    if (asker.number == INT_MAX) return;
    finder.hits_.target[asker.row] = asker.number;
    finder.hits_.t[asker.row] = asker.t;
    finder.hits_.normalX[asker.row] = asker.normal.x;
    finder.hits_.normalY[asker.row] = asker.normal.y;
  }

  void askTree(RowTree& tree, const Set& thinned, std::span<const int> rows) {
    Casts::askTree(*this, tree, thinned, rows);
  }
};

struct HitFinder::AllHits : Casts {
  static constexpr bool kWantsAll = true;

  void offer(const Asker& asker, int target) const {
    cast(asker, target, [&](double t, Vec2 normal) __attribute__((always_inline)) {
      if (finder.found_.size() == kMaxResults) {
        finder.found_ = {};
        fail(failures::kTooManyResults);
      }
      finder.found_.push({t, normal, targets.numberOf(target)});
    });
  }

  void record(const Asker& asker) const {
    if (finder.runBounds_.back() == finder.found_.size()) return;
    finder.runBounds_.push(finder.found_.size());
    finder.runs_.push(std::uint64_t(movers.numberOf(asker.row)) << 32 | finder.runs_.size());
  }

  void askTree(RowTree& tree, const Set& all, std::span<const int> rows) {
    Casts::askTree(*this, tree, all, rows);
  }
};

template <class Query>
void HitFinder::search(Query& query, bool sameRows) {
  hits_.skipped = search_.start(query.movers, query.deltaX, query.deltaY, query.targets, sameRows);
  const int skippedTargets = search_.run(query);
  if (!sameRows) hits_.skipped += skippedTargets;
}

const HitFinder::Hits& HitFinder::findFirst(const Casts& casts, bool sameRows) {
  const int count = casts.movers.count;
  hits_.mover.clear();
  hits_.target.assign(count, -1);
  hits_.t.assign(count, kInfinity);
  hits_.normalX.assign(count, 0);
  hits_.normalY.assign(count, 0);
  FirstHits query{casts};
  search(query, sameRows);
  return hits_;
}

const HitFinder::Hits& HitFinder::sweep(const Set& movers, const Column& vx, const Column& vy, double dt,
                                        const Set& targets) {
  return findFirst({*this, movers, targets, movesOf(deltas_[0], movers.count, vx, dt),
                    movesOf(deltas_[1], movers.count, vy, dt), Touch::Misses},
                   &movers == &targets);
}

const HitFinder::Hits& HitFinder::raycast(const Set& starts, const Column& endX, const Column& endY,
                                          const Set& targets, bool sameRows) {
  const auto between = [&](int axis, const Column start, const Column end) {
    return computed(deltas_[axis], starts.count,
                    [&](int row) { return end.pairAt(row) - start.pairAt(row); });
  };
  return findFirst(
      {*this, starts, targets, between(0, starts.x, endX), between(1, starts.y, endY), Touch::Hits},
      sameRows);
}

const HitFinder::Hits& HitFinder::sweepAll(const Set& movers, const Column& vx, const Column& vy, double dt,
                                           const Set& targets) {
  found_.clear();
  runBounds_.assign(1, 0);
  runs_.clear();
  AllHits query{{*this, movers, targets, movesOf(deltas_[0], movers.count, vx, dt),
                 movesOf(deltas_[1], movers.count, vy, dt), Touch::Misses}};
  search(query, &movers == &targets);
  listInOrder();
  return hits_;
}

void HitFinder::listInOrder() {
  if (!std::ranges::is_sorted(runs_))
    radixSort({runs_.begin(), runs_.end()}, 32, std::bit_width(std::ranges::max(runs_) >> 32), sortScratch_);
  std::int32_t* mover = hits_.mover.renew(found_.size());
  std::int32_t* target = hits_.target.renew(found_.size());
  double* t = hits_.t.renew(found_.size());
  double* normalX = hits_.normalX.renew(found_.size());
  double* normalY = hits_.normalY.renew(found_.size());
  for (const std::uint64_t run : runs_) {
    const int* bounds = &runBounds_[static_cast<int>(run)];
    const std::span hits(&found_[bounds[0]], bounds[1] - bounds[0]);
    const auto sooner = [](const Found& a, const Found& b) {
      return a.t != b.t ? a.t < b.t : a.target < b.target;
    };
    if (!std::ranges::is_sorted(hits, sooner)) heapSort(hits, sooner);
    for (const Found& hit : hits) {
      *mover++ = static_cast<std::int32_t>(run >> 32);
      *target++ = hit.target;
      *t++ = hit.t;
      *normalX++ = hit.normal.x;
      *normalY++ = hit.normal.y;
    }
  }
  assert(mover == hits_.mover.end());
}

}  // namespace gamemath
