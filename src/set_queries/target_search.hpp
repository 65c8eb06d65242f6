#pragma once

#include "columns/bounding_rows.hpp"
#include "columns/duplicates.hpp"
#include "index/hull_tree.hpp"
#include "index/row_scan.hpp"
#include "set_queries/disc_chains.hpp"
#include "set_queries/row_grid.hpp"
#include "set_queries/row_tree.hpp"

namespace gamemath {

/// What one row of the first set, an asker, wants to know about the rows of the second, the targets.
struct RowQuery {
  int row;
  Layers layers;
  /// A point; or a disc that holds a mover, and the direction of its move.
  Vec2 from;
  double radius;
  Vec2 way;
  /// How far from the point, or along the move, an answer can still be. It falls as answers are found.
  double reach;
};

/// Offers each asker the targets that may answer it, by the cheapest means that will do. An asker that one
/// means gives up on goes to the next, and each is prepared only if some asker gets that far.
///
///     many askers            few left           a pile of equal targets          the rest
///     -----------> RowGrid ----------> RowScan ------------------------> again ----------> RowTree
///                                                 thinned out to two
///
/// The grid and the scan see turned targets as the circles round them, but the grid sees long ones as
/// DiscChains. Where rows are turned or in groups, a HullTree takes the place of the RowTree.
///
/// Every means offers all the targets that could answer, so which one is used never changes an answer.
/// A `Query` has these members:
///
///     kMoves                          whether the askers move, or are points
///     kWantsAll                       whether every hit counts, or only the first
///     Asker ask(int row)              a RowQuery, and the best answer to it so far
///     void offer(Asker&, int target)  tests a target exactly, and lowers the reach if it can
///     void record(const Asker&)       keeps the answer
///     bool Asker::hasAnswer()         for points only
///     double maxDistance              for points only
///     void askTree(RowTree&, const Set& targets, span<const int> askers)
///     Probe probeOf(const Asker&)     the cost and the number of the answer to beat
///     auto hullCostOf(const Asker&)   a function that gives a cost that no target in a hull can beat
class TargetSearch {
 public:
  /// What building a grid costs, in scans of the same rows. So this many askers or fewer just scan.
  static constexpr int kScansInGrid = 8;

  /// Starts with the askers that are usable, also in `extraX` and `extraY`, and can meet some target.
  /// With `sameRows`, a row is never offered itself. Returns how many askers held NaN or Infinity.
  int start(const Set& askers, const Column& extraX, const Column& extraY, const Set& targets, bool sameRows);

  /// Returns how many targets held NaN or Infinity.
  template <class Query>
  int run(Query& query) {
    for (bool thinned = Query::kWantsAll;; thinned = true) {
      if (waiting_.size() > kScansInGrid) askGrids(query);
      if (waiting_.size() <= kScansInTree) askScan(query);
      if (waiting_.empty() || thinned || thinOut() < RowGrid::kMostRows / 2) break;
    }
    if (!waiting_.empty() && (turned_ || grouped_))
      askHulls(query);
    else if (!waiting_.empty())
      query.askTree(tree_, targets_, {waiting_.begin(), waiting_.end()});
    return skipped_ >= 0 ? skipped_ : targets_.countSkipped();
  }

  /// The row that an asker must not find, or -1.
  [[nodiscard]] int ownRowOf(const RowQuery& question) const { return sameRows_ ? question.row : -1; }

 private:
  // What building a tree costs, in scans, and what an exact test costs, in rows scanned.
  static constexpr int kScansInTree = 96;
  static constexpr int kRowsInTest = 32;
  static constexpr int kRowsInTurnedTest = 256;
  /// How many discs of chains one search may test. Hulls cannot part beams that cross, so it tries for
  /// longer.
  static constexpr int kDiscsInSearch = 2048;
  /// What one asker's search of a grid costs, in rows put into it.
  static constexpr int kRowsInSearch = 8;
  /// Askers go through each step together, so that the processor can work on several at once.
  static constexpr int kBatch = 32;
  /// The rounds in which a point that has found nothing looks further, each this many times as far.
  static constexpr int kRounds = 3;
  static constexpr double kGrowth = 3;

  int thinOut();
  void buildHulls();
  /// Returns how many of the targets held NaN or Infinity.
  int buildGrid(const Set& targets, Layers layers, int askerCount);
  /// Moves to `team_` some waiting askers that are worth a grid of their own, and builds it. False if it
  /// finds none.
  bool takeTeam();

  /// A point among its own team would search far through rows that it cannot meet. So each large team gets a
  /// grid of only the targets that it can.
  template <class Query>
  void askGrids(Query& query) {
    unanswered_.clear();
    if constexpr (!Query::kMoves) {
      while (filtered_ && takeTeam()) {
        int* kept = team_.data();
        for (const int row : team_) {
          *kept = row;
          kept +=
              lengthSq(grid_.gapTo(askers_.positionOf(row))) > query.maxDistance * query.maxDistance ? 0 : 1;
        }
        team_.resize(kept - team_.data());
        askGrid(query, team_);
      }
    }
    if (waiting_.size() > kScansInGrid) {
      const int skipped = buildGrid(targets_, askerLayers_, waiting_.size());
      if (skipped_ < 0) skipped_ = skipped;
      if (!Query::kMoves) grid_.measureBounds();
      askGrid(query, waiting_);
    }
    waiting_.append({unanswered_.begin(), unanswered_.end()});
  }

  /// Empties `rows`.
  template <class Query>
  void askGrid(Query& query, Buffer<int>& rows) {
    double reach = grid_.spacing();
    for (int round = 0; round < kRounds && !rows.empty(); ++round, reach *= kGrowth) {
      int* kept = rows.data();
      for (int first = 0; first < rows.size(); first += kBatch)
        kept = askBatch(query, &rows[first], std::min(kBatch, rows.size() - first), reach, kept);
      rows.resize(kept - rows.data());
    }
    unanswered_.append({rows.begin(), rows.end()});
    rows.clear();
  }

  /// Appends to `kept` the points that must look further than `firstReach`, and returns its new end.
  template <class Query>
  [[gnu::noinline]] int* askBatch(Query& query, const int* rows, int size, double firstReach, int* kept) {
    std::array<typename Query::Asker, kBatch> askers;
    std::array<RowGrid::Window, kBatch> windows;
    std::array<double, kBatch> covered;
    for (int k = 0; k < size; ++k) askers[k] = query.ask(rows[k]);
    for (int k = 0; k < size; ++k) {
      const auto& asker = askers[k];
      if constexpr (Query::kMoves) {
        windows[k] = grid_.along(asker.from, asker.way, asker.reach, asker.radius);
      } else {
        const Vec2 gap = grid_.gapTo(asker.from);
        const double reach = gap == Vec2{} ? firstReach : length(gap) + firstReach;
        covered[k] = asker.hasAnswer() ? asker.reach : lesser(asker.reach, reach);
        windows[k] = grid_.around(asker.from, gap, covered[k], asker.reach);
      }
    }

    std::array<int, kBatch> counts;
    RowGrid::Candidates candidates{candidateRows_.data(), candidateCosts_.data()};
    for (int k = 0; k < size; ++k) {
      counts[k] = Query::kMoves ? grid_.gatherAlong(windows[k], candidates)
                                : grid_.gatherAround(windows[k], candidates);
      candidates.rows += std::max(counts[k], 0);
      candidates.costs += std::max(counts[k], 0);
    }

    candidates = {candidateRows_.data(), candidateCosts_.data()};
    for (int k = 0; k < size; ++k) {
      auto& asker = askers[k];
      if (counts[k] < 0) {
        unanswered_.push(asker.row);
        continue;
      }
      if (counts[k] > 0) offerCheapestFirst(query, asker, candidates, counts[k]);
      candidates.rows += counts[k];
      candidates.costs += counts[k];
      if constexpr (!Query::kMoves) {
        if (asker.reach > covered[k] && !grid_.coversAll(windows[k])) *kept++ = asker.row;
      }
    }
    return kept;
  }

  /// The cheapest candidate is nearly always the answer, and its reach then rules out the others.
  template <class Query>
  [[gnu::always_inline]] void offerCheapestFirst(Query& query, Query::Asker& asker,
                                                 RowGrid::Candidates candidates, int count) {
    // A key is a cost with the candidate's index below it. A minimum of keys needs no branch.
    const auto keyAt = [&](int index) { return std::int64_t{candidates.costs[index]} << 32 | index; };
    // Most askers have one candidate or two, and both take the same path.
    std::int64_t least = std::min(keyAt(0), keyAt(count - 1));
    for (int index = 1; index < count - 1; ++index) least = std::min(least, keyAt(index));
    const auto cheapest = static_cast<int>(least);
    offer(query, asker, candidates.rows[cheapest]);

    const auto highestCost = [&] { return std::bit_cast<int>(std::abs(static_cast<float>(asker.reach))); };
    int first = 0;
    do {
      const unsigned inReach =
          laneBits((load<I32x4>(candidates.costs + first) <= highestCost()) & (kLanes != cheapest - first));
      for (unsigned lanes = inReach & ((1U << std::min(count - first, 4)) - 1); lanes != 0;
           lanes &= lanes - 1) {
        const int index = first + std::countr_zero(lanes);
        if (candidates.costs[index] <= highestCost()) offer(query, asker, candidates.rows[index]);
      }
      first += 4;
    } while (first < count);
    query.record(asker);
  }

  template <class Query>
  [[gnu::always_inline]] void offer(Query& query, Query::Asker& asker, int target) {
    if (hasChains_) {
      const Band& band = chains_.bandOf(target);
      const bool misses = Query::kMoves ? band.isMissedBy(asker.from, asker.radius, asker.way * asker.reach)
                                        : band.isMissedBy(asker.from, asker.reach, {});
      if (misses || std::exchange(lastAskers_[target], asker.row) == asker.row) return;
    }
    if (target != ownRowOf(asker) &&
        (!filtered_ || (canMeet(asker.layers, targets_.layersOf(target)) && !inOwnGroup(asker, target))))
      query.offer(asker, target);
  }

  [[nodiscard]] bool inOwnGroup(const RowQuery& asker, int target) const {
    return grouped_ && shareGroup(askers_.group.bitsAt(asker.row), targets_.group.bitsAt(target));
  }

  /// Stops once it has cost as much as a tree would.
  template <class Query>
  void askScan(Query& query) {
    for (auto rowsLeft = std::int64_t{kScansInTree} * (targets_.count + RowScan::kBlock);
         rowsLeft > 0 && !waiting_.empty(); waiting_.pop()) {
      auto asker = query.ask(waiting_.back());
      scan_.start(targets_, asker.layers);
      scan_.forEachBlock([&](int first, int end) {
        const auto near = Query::kMoves ? scan_.near(pathOf(asker), first, end)
                                        : scan_.near(RowScan::Disc{asker.from, asker.reach}, first, end);
        for (const int target : near) {
          if (target != ownRowOf(asker) && !inOwnGroup(asker, target)) query.offer(asker, target);
        }
        rowsLeft -= end - first + (turned_ ? kRowsInTurnedTest : kRowsInTest) * static_cast<int>(near.size());
      });
      query.record(asker);
      if (skipped_ < 0) skipped_ = scan_.skipped();
    }
  }

  template <class Query>
  void askHulls(Query& query) {
    buildHulls();
    for (const int row : waiting_) {
      auto asker = query.ask(row);
      Probe probe = query.probeOf(asker);
      const auto costOf = query.hullCostOf(asker);
      for (int sizeClass = 0; sizeClass < HullTree::kSizeClasses; ++sizeClass) {
        hulls_.search(sizeClass, probe, askers_.group.bitsAt(row), costOf, [&](int target) {
          if (target != ownRowOf(asker)) query.offer(asker, target);
          probe = query.probeOf(asker);
        });
      }
      query.record(asker);
    }
  }

  static RowScan::Box pathOf(const RowQuery& mover) {
    return {mover.from + mover.way * (mover.reach / 2),
            mover.way,
            {mover.reach / 2 + mover.radius, mover.radius}};
  }

  Set askers_;
  /// The targets as they were given, and as the grid and the scan see them.
  Set shapes_;
  Set targets_;
  BoundingRows circles_;
  Layers askerLayers_;
  bool sameRows_ = false;
  /// Whether a target in the grid may be unable to meet some asker.
  bool filtered_ = false;
  /// Whether either set is turned, and whether both have groups.
  bool turned_ = false;
  bool grouped_ = false;
  /// Of the targets; -1 until something has looked at them all.
  int skipped_ = -1;
  /// The askers that are still to be answered.
  Buffer<int> waiting_;
  /// Askers with the same layers and group, and the listing of the targets outside that group.
  Buffer<int> team_;
  Buffer<std::int32_t> foes_;
  /// Those that the grid gave up on.
  Buffer<int> unanswered_;

  RowGrid grid_;
  DiscChains chains_;
  bool hasChains_ = false;
  /// For each target, the last asker that was offered it, since several discs of a chain may be near one.
  Buffer<int> lastAskers_;
  RowScan scan_;
  RowTree tree_;
  HullTree hulls_;
  DuplicateFilter duplicates_;
  Buffer<std::int32_t> candidateRows_;
  Buffer<std::int32_t> candidateCosts_;
};

}  // namespace gamemath
