// A* with jump points (Harabor and Grastien).
//
// On even ground a cell has few steps worth taking (see moves.hpp), and after a straight step, mostly just
// the next one. So the search jumps along the line to the next cell with a choice, which is one search for a
// set bit (see jump_stops.hpp), and forgets a jump that ends at a wall. A sweep takes diagonal steps, and
// makes the two straight jumps from each; with four ways it takes vertical steps, and jumps left and right.
//
//       / - - - - #         Only S, the jump point J, and the cell of the sweep that led to J are stored.
//     / - - - J
//   S - - - #
//
// Beside a change of factor, every step is worth taking, and the search is plain A*. The queue orders cells
// only roughly, so a cell that is later reached for less is expanded again, and the search ends only when
// no waiting cell could beat the cost of the goal.
#include "navigation/path_search.hpp"

#include <bit>

#include "navigation/uneven_steps.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {
namespace {

/// Costs are in buckets of the queue, of which the short side of a tile is this many.
constexpr double kBucketsPerSide = 8;

// Jumps and sweeps pause in the queue after this many steps, or open ground would be scanned to its edges
// for the shortest path. A sweep is shorter still when the path is.
constexpr int kLongestJump = 4 * kSpan;
constexpr int kLongestSweep = 64;
constexpr double kSweepPerEstimate = 1 / (8 * kBucketsPerSide);
/// A winding corridor pauses too, or a short path would pay for all of one that opens beside it.
constexpr int kMostBends = 16;

/// Lengths with few enough bits add up exactly, so that the same steps in any order tie. On open ground most
/// estimates tie, and following the latest leads straight to the goal.
StepTable stepsForExactSums(const Layout& layout, int stride) {
  constexpr double kPrecision = 0x1p30;
  const auto rounded = [](double span) { return std::rint(span * kPrecision) / kPrecision; };
  const Vec2 size = layout.tileSize / layout.shortSide() * kBucketsPerSide;
  return {{rounded(size.x), rounded(size.y)}, rounded(length(size)), stride};
}

BucketQueue::Item packed(Cell cell) { return static_cast<BucketQueue::Item>(cell.y) << 16 | cell.x; }
Cell unpacked(BucketQueue::Item item) {
  return {static_cast<int>(item & 0xffff), static_cast<int>(item >> 16)};
}

/// Whether a straight or diagonal line can be walked at the factor 1.
bool isPlainLine(const Terrain& terrain, const BitGrid& open, Cell from, Cell to) {
  const Cell step = stepToward(from, to);
  const int offset = open.indexOf(step);
  const std::uint8_t* bytes = open.bytes();
  const Grade* grades = terrain.hasCosts() ? terrain.grades() : nullptr;
  for (int index = open.indexOf(from), end = open.indexOf(to);; index += offset) {
    if (!bitAt(bytes, index) || (grades != nullptr && grades[index] != kPlainGrade)) return false;
    if (index == end) return true;
    if (!bitAt(bytes, index + step.x) || !bitAt(bytes, index + offset - step.x)) return false;
  }
}

/// The cell where a path turns if nothing is in its way.
Cell directTurn(Cell start, Cell goal, bool diagonal) {
  if (!diagonal) return {start.x, goal.y};
  return start + stepToward(start, goal) * std::min(std::abs(goal.x - start.x), std::abs(goal.y - start.y));
}

}  // namespace

class PathSearch::Run {
 public:
  Run(PathSearch& search, const Terrain& terrain, const Clearance& clearance, Cell goal, bool diagonal)
      : search_(search),
        terrain_(terrain),
        open_(clearance.open.bytes()),
        uneven_(terrain.hasCosts() ? terrain.uneven().bytes() : nullptr),
        stride_(clearance.open.stride()),
        moves_(moveTable(diagonal)),
        steps_(stepsForExactSums(terrain.layout(), stride_)),
        costs_(search.costs_.data()),
        arrivals_(search.arrivals_.data()),
        goal_(goal),
        goalIndex_(indexOf(goal)),
        sweeps_(diagonal ? 0xff << kFirstDiagonal : 1 << kSouth | 1 << kNorth) {
    const auto& lengths = steps_.lengths;
    diagonalSaving_ = diagonal ? lengths[kEast] + lengths[kSouth] - lengths[kFirstDiagonal] : 0;
    for (int direction = 0; direction < kFirstDiagonal; ++direction) {
      const JumpStops::Plane& plane = clearance.stops.toward(direction);
      lanes_[direction] = {plane, plane.indexOf(goal)};
    }
  }

  bool from(Cell start, Buffer<Cell>& cells) {
    BucketQueue& queue = search_.queue_;
    queue.restart(estimate_ = leastCostFrom(start));
    Buffer<BucketQueue::Item>& ties = search_.ties_;
    ties.clear();
    reach(start, indexOf(start), 0, kNoDirection, 0);
    do {
      for (int next = 0; !ties.empty() || next < queue.bucket().size();) {
        const BucketQueue::Item item = ties.empty() ? queue.bucket()[next++] : ties.back();
        if (!ties.empty()) ties.pop();
        expand(unpacked(item));
      }
    } while (queue.advance() && queue.base() < costs_[goalIndex_]);
    // The cells are joined, but the pruning needs sums that can tell the shortest step from none.
    if (costs_[goalIndex_] == kInfinity) return false;
    trace(cells);
    return true;
  }

 private:
  struct Lane {
    JumpStops::Plane plane;
    int goal = 0;
  };

  struct Jump {
    /// How many open cells it enters.
    int steps;
    /// Whether the last of them is worth a visit.
    bool lands;
  };

  [[nodiscard]] int indexOf(Cell cell) const { return cell.y * stride_ + cell.x; }
  [[nodiscard]] bool isUneven(int index) const { return uneven_ != nullptr && bitAt(uneven_, index); }
  [[nodiscard]] double factorAt(int index) const { return uneven_ != nullptr ? terrain_.factorAt(index) : 1; }

  [[nodiscard]] [[gnu::always_inline]] double leastCostFrom(Cell cell) const {
    const int across = std::abs(cell.x - goal_.x);
    const int down = std::abs(cell.y - goal_.y);
    return across * steps_.lengths[kEast] + down * steps_.lengths[kSouth] -
           std::min(across, down) * diagonalSaving_;
  }

  /// Returns whether this is the cheapest way to the cell so far.
  [[gnu::always_inline]] bool record(int index, double cost, Arrival arrival) {
    if (cost >= costs_[index]) return false;
    search_.reached_.push(index);
    costs_[index] = cost;
    arrivals_[index] = arrival;
    return true;
  }

  static Arrival arrivalBy(int direction, int steps, bool expanded) {
    return {static_cast<std::uint8_t>(direction), expanded, static_cast<std::uint8_t>(steps)};
  }

  [[gnu::always_inline]] void reach(Cell cell, int index, double cost, int direction, int steps) {
    if (!record(index, cost, arrivalBy(direction, steps, false))) return;
    const double estimate = cost + leastCostFrom(cell);
    if (estimate <= estimate_)
      search_.ties_.push(packed(cell));
    else
      search_.queue_.push(estimate, packed(cell));
  }

  [[gnu::always_inline]] void expand(Cell cell) {
    const int index = indexOf(cell);
    const Arrival arrival = arrivals_[index];
    if (arrival.expanded) return;
    arrivals_[index].expanded = true;
    const double cost = costs_[index];
    estimate_ = cost + leastCostFrom(cell);
    if (estimate_ >= costs_[goalIndex_]) return;

    const unsigned neighbourhood = neighbourhoodAt(open_, index, stride_);
    if (isUneven(index)) return stepEachWay(cell, index, moves_[kNoDirection][neighbourhood]);
    const unsigned moves = moves_[arrival.direction][neighbourhood];
    for (unsigned rest = moves & sweeps_; rest != 0; rest &= rest - 1)
      sweep(cell, cost, std::countr_zero(rest));
    for (unsigned rest = moves & ~sweeps_; rest != 0; rest &= rest - 1) {
      const int direction = std::countr_zero(rest);
      const Lane& lane = lanes_[direction];
      const Jump ahead = jump(lane, lane.plane.indexOf(cell), index, steps_.offsets[direction]);
      if (ahead.lands) followCorridor(cell, index, cost, direction, ahead.steps);
    }
  }

  /// Lands a jump, and goes on at once from each cell that leaves no choice but one more jump. In a
  /// maze that is most of them, and the queue would cost more than the jumps.
  [[gnu::always_inline]] void followCorridor(Cell cell, int index, double cost, int direction, int steps) {
    const double factor = factorAt(index);
    for (int bends = 0;; ++bends) {
      cell = cell + kSteps[direction] * steps;
      index += steps_.offsets[direction] * steps;
      cost += steps * steps_.lengths[direction] * factor;
      const unsigned moves = moves_[direction][neighbourhoodAt(open_, index, stride_)];
      const bool hasChoice = (moves & ((moves - 1) | sweeps_)) != 0;
      if (hasChoice || bends == kMostBends || index == goalIndex_ || isUneven(index))
        return reach(cell, index, cost, direction, steps);
      if (moves == 0 || !record(index, cost, arrivalBy(direction, steps, true))) return;
      direction = std::countr_zero(moves);
      const Lane& lane = lanes_[direction];
      const Jump ahead = jump(lane, lane.plane.indexOf(cell), index, steps_.offsets[direction]);
      if (!ahead.lands) return;
      steps = ahead.steps;
    }
  }

  [[gnu::always_inline]] void stepEachWay(Cell cell, int index, unsigned moves) {
    const CostMap map{costs_, terrain_.grades(), terrain_.factors().data()};
    forEachCheaperStep(
        map, steps_, index, moves, [&](int direction, double total) __attribute__((always_inline)) {
          reach(cell + kSteps[direction], index + steps_.offsets[direction], total, direction, 1);
        });
  }

  /// `place` and `index` are those of one cell, in the lane's plane and in the grid.
  [[nodiscard]] [[gnu::always_inline]] Jump jump(const Lane& lane, int place, int index, int offset) const {
    int steps = 1;
    Bits stops = bitsFrom(lane.plane.bytes, place + steps);
    while (stops == 0 && steps + kSpan < kLongestJump)
      stops = bitsFrom(lane.plane.bytes, place + (steps += kSpan));
    if (stops != 0) steps += std::countr_zero(stops);
    const int toGoal = lane.goal - place;
    if (static_cast<unsigned>(toGoal - 1) < static_cast<unsigned>(steps)) return {toGoal, true};
    const bool isOpen = bitAt(open_, index + steps * offset);
    return {steps - (isOpen ? 0 : 1), isOpen};
  }

  /// The ground is even up to the end of a jump, so all of it has the factor of its first cell.
  [[gnu::always_inline]] void land(Cell from, int index, double cost, int direction, int steps) {
    reach(from + kSteps[direction] * steps, index + steps_.offsets[direction] * steps,
          cost + steps * steps_.lengths[direction] * factorAt(index), direction, steps);
  }

  [[gnu::noinline]] void sweep(Cell start, double startCost, int direction) {
    const Cell step = kSteps[direction];
    const bool diagonal = isDiagonal(direction);
    const int first = step.x < 0 ? kWest : kEast;
    const int second = diagonal ? (step.y < 0 ? kNorth : kSouth) : kWest;
    const Lane firstLane = lanes_[first];
    const Lane secondLane = lanes_[second];
    const int offset = steps_.offsets[direction];
    const int longest = 2 + truncate(lesser(estimate_ * kSweepPerEstimate, kLongestSweep - 2.0));
    int index = indexOf(start);
    const double stepCost = steps_.lengths[direction] * factorAt(index);

    int firstPlace = firstLane.plane.indexOf(start);
    int secondPlace = secondLane.plane.indexOf(start);
    const int firstPitch = firstLane.plane.indexOf(start + step) - firstPlace;
    const int secondPitch = secondLane.plane.indexOf(start + step) - secondPlace;
    for (int steps = 1;; ++steps) {
      index += offset;
      if (index == goalIndex_ || steps == longest || isUneven(index))
        return reach(start + step * steps, index, startCost + steps * stepCost, direction, steps);
      const Jump a = jump(firstLane, firstPlace += firstPitch, index, steps_.offsets[first]);
      const Jump b = jump(secondLane, secondPlace += secondPitch, index, steps_.offsets[second]);
      if (a.lands || b.lands) {
        const Cell cell = start + step * steps;
        const double cost = startCost + steps * stepCost;
        // If the cell was reached for as little before, all that lies beyond it is in hand.
        if (!record(index, cost, arrivalBy(direction, steps, true))) return;
        if (a.lands) land(cell, index, cost, first, a.steps);
        if (b.lands) land(cell, index, cost, second, b.steps);
      }
      if ((diagonal && (a.steps == 0 || b.steps == 0)) || !bitAt(open_, index + offset)) return;
    }
  }

  void trace(Buffer<Cell>& cells) const {
    const int first = cells.size();
    for (Cell cell = goal_;;) {
      cells.push(cell);
      const Arrival arrival = arrivals_[indexOf(cell)];
      if (arrival.direction == kNoDirection) break;
      cell = cell - kSteps[arrival.direction] * arrival.steps;
    }
    std::reverse(cells.begin() + first, cells.end());
  }

  PathSearch& search_;
  const Terrain& terrain_;
  const std::uint8_t* open_;
  /// Null if there are no costs.
  const std::uint8_t* uneven_;
  int stride_;
  const MoveTable& moves_;
  StepTable steps_;
  double* costs_;
  Arrival* arrivals_;
  Cell goal_;
  int goalIndex_;
  /// A bit for each direction in which the search sweeps.
  unsigned sweeps_;
  double diagonalSaving_;
  std::array<Lane, kFirstDiagonal> lanes_;
  /// The least that a path through the cell in hand can cost.
  double estimate_ = 0;
};

bool PathSearch::find(const Terrain& terrain, Clearance& clearance, Cell start, Cell goal, bool diagonal,
                      Buffer<Cell>& cells) {
  const BitGrid& open = clearance.open;
  assert(open.at(start) && open.at(goal));
  const Cell turn = directTurn(start, goal, diagonal);
  if (isPlainLine(terrain, open, start, turn) && isPlainLine(terrain, open, turn, goal)) {
    cells.append(std::array{start, turn, goal});
    return true;
  }
  if (!clearance.regions.joins(start, goal)) return false;

  // A search that ran out of memory did not tidy up.
  forget();
  if (costs_.size() < open.indexCount()) costs_.assign(open.indexCount(), kInfinity);
  arrivals_.renew(open.indexCount());
  const bool found = Run(*this, terrain, clearance, goal, diagonal).from(start, cells);
  forget();
  return found;
}

void PathSearch::forget() {
  for (const int index : reached_) costs_[index] = kInfinity;
  reached_.clear();
}

}  // namespace gamemath::navigation
