#include "set_queries/nearest_finder.hpp"

#include "collision/axis_aligned_pair.hpp"
#include "collision/rounded_box_pair.hpp"
#include "shapes/row_shapes.hpp"

namespace gamemath {
namespace {

[[gnu::noinline]] double distanceToTurned(Vec2 point, const Set& set, int row) {
  return rounded_boxes::distance(point, turnedShapeOf(set, row));
}

[[gnu::always_inline]] inline double distanceTo(Vec2 point, const Set& set, int row) {
  // For a circle, this is what the general form comes to.
  if (set.round) return greater(distance(point, set.positionOf(row)) - set.width[row], 0.0);
  if (set.isTurned()) return distanceToTurned(point, set, row);
  return axis_aligned::distance(AxisAligned::circle(point, 0), set[row]);
}

/// See TargetSearch.
struct NearestQuery {
  static constexpr bool kMoves = false;
  static constexpr bool kWantsAll = false;

  struct Asker : RowQuery {
    /// Of the nearest row so far, which is `reach` away.
    int number;

    [[nodiscard]] bool hasAnswer() const { return number != INT_MAX; }
  };

  const TargetSearch& search;
  const Set points;
  const Set set;
  double maxDistance;
  std::int32_t* index;
  double* distance;

  [[nodiscard]] [[gnu::always_inline]] Asker ask(int row) const {
    return {{row, points.layersOf(row), points.positionOf(row), 0, {}, lesser(distance[row], maxDistance)},
            index[row] < 0 ? INT_MAX : index[row]};
  }

  [[gnu::always_inline]] void offer(Asker& asker, int target) const {
    const double gap = distanceTo(asker.from, set, target);
    if (gap > asker.reach || (gap == asker.reach && set.numberOf(target) > asker.number)) return;
    asker.reach = gap;
    asker.number = set.numberOf(target);
  }

  void record(const Asker& asker) const {
    if (!asker.hasAnswer()) return;
    index[asker.row] = asker.number;
    distance[asker.row] = asker.reach;
  }

  static Probe probeOf(const Asker& asker) {
    return {.layers = asker.layers, .limit = asker.reach, .limitRank = asker.number};
  }

  static auto hullCostOf(const Asker& asker) {
    return [point = asker.from](const RoundedBox& hull, const Aabb&) {
      const double margin =
          RoundingError{largestPart(point) + largestPart(hull.position), hull.extent}.margin();
      return greater(0.0, hull.gapTo(point) - margin);
    };
  }

  void askTree(RowTree& tree, const Set& targets, std::span<const int> rows) const {
    tree.buildOfCores(targets);
    for (const int row : rows) {
      Asker asker = ask(row);
      Probe probe = Probe::nearest({asker.from, asker.from}, asker.reach);
      probe.layers = asker.layers;
      probe.limitRank = asker.number;
      tree.findNearest(probe, search.ownRowOf(asker));
      asker.reach = probe.limit;
      asker.number = probe.limitRank;
      record(asker);
    }
  }
};

}  // namespace

const NearestFinder::Answers& NearestFinder::nearest(const Set& points, const Set& set, double maxDistance) {
  const bool sameRows = &points == &set;
  answers_.skipped = search_.start(points, {}, {}, set, sameRows);
  NearestQuery query{search_,
                     points,
                     set,
                     maxDistance,
                     answers_.index.assign(points.count, -1),
                     answers_.distance.assign(points.count, kInfinity)};
  const int skippedTargets = search_.run(query);
  if (!sameRows) answers_.skipped += skippedTargets;
  return answers_;
}

// A heap holds the nearest so far, with the furthest of them on top. Once it is full, the scan need only look
// as far as that one.
const NearestFinder::Answers& NearestFinder::kNearest(Vec2 point, const Set& set, int k, double maxDistance,
                                                      std::uint32_t mask) {
  assert(k >= 0);
  Neighbour* const heap = heap_.renew(std::min(k, set.count));
  int size = 0;
  Neighbour toBeat{k > 0 ? maxDistance : 0, k > 0 ? INT_MAX : -1};
  scan_.start(circles_.circlesAround(set), mask);
  scan_.forEachBlock([&](int first, int end) {
    for (const int row : scan_.near(RowScan::Disc{point, toBeat.distance}, first, end)) {
      const Neighbour neighbour{distanceTo(point, set, row), set.numberOf(row)};
      if (!(neighbour < toBeat)) continue;
      if (size == k) std::pop_heap(heap, heap + size--);
      heap[size++] = neighbour;
      std::push_heap(heap, heap + size);
      if (size == k) toBeat = heap[0];
    }
  });
  std::sort_heap(heap, heap + size);
  std::ranges::transform(heap, heap + size, answers_.index.renew(size), &Neighbour::number);
  std::ranges::transform(heap, heap + size, answers_.distance.renew(size), &Neighbour::distance);
  answers_.skipped = scan_.skipped();
  return answers_;
}

}  // namespace gamemath
