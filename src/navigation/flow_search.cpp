// Dijkstra's search outward from the goals, with two savings.
//
// No step costs less than the short side of a tile. So the cells whose distances lie within one such side
// of each other, a wave, cannot improve each other, and need no order among themselves. And on even ground
// a cell passes its distance on only by the steps worth taking (see moves.hpp), which is mostly just one.
#include "navigation/flow_search.hpp"

#include <bit>

#include "navigation/uneven_steps.hpp"
#include "support/sort.hpp"

namespace gamemath::navigation {
namespace {

/// Around the cells within reach: one for rounding, one for a walker that hugs a wall, and one for the
/// neighbours that it chooses among.
constexpr int kWindowMargin = 3;
/// From further off than this many tiles, going by the centres of cells adds under a tenth to a walk.
constexpr double kBeelineTiles = 7;
/// A tile that is still more oblong gets no longer beelines, which bounds the cells that one crosses.
constexpr double kMostOblong = 4;

template <class Visit>
void forEachRow(CellBox box, Visit visit) {
  for (int y = box.min.y; y < box.end.y; ++y) visit(Cell{box.min.x, y}, box.size().x);
}

/// A window that creeps larger from call to call pays only for its new cells.
template <class T>
void extend(Buffer<T>& cells, int count, T value) {
  const int old = cells.size();
  if (old < count) std::fill_n(cells.resize(count) + old, count - old, value);
}

}  // namespace

void FlowSearch::fill(FlowField& field, NavGrid& grid, std::span<const Vec2> goals,
                      const FlowOptions& options) {
  const Terrain& terrain = grid.terrain();
  const BitGrid& open = grid.clearanceFor(options.radius).open;
  findBoxes(grid.layout(), goals, options.maxDistance);
  erase(field);
  if (boxes_.empty()) return;
  field.layout_ = grid.layout();
  field.maxDistance_ = options.maxDistance;
  field.largestRadius_ = std::max(options.radius, grid.layout().shortSide() / 2);
  copyGround(field, terrain, open);
  seed(field, goals);

  const MoveTable& moves = moveTable(options.diagonal);
  const StepTable steps(grid.layout().tileSize, field.open_.stride());
  if (!terrain.hasCosts() && steps.lengths[kFirstDiagonal] <= 2 * grid.layout().shortSide())
    spreadEvenly(field, moves, steps);
  else
    spread(field, moves, steps);
  markNearGoals(field, steps, options.diagonal);
  if (goals.size() == 1) markInSight(field, goals[0]);
}

void FlowSearch::erase(FlowField& field) {
  for (const CellBox box : field.filled_) {
    field.floor_.clear(box);
    field.open_.clear(box);
    forEachRow(box, [&](Cell first, int count) {
      std::fill_n(&field.distances_[field.open_.indexOf(first)], count, kInfinity);
      std::fill_n(&field.arrivals_[field.open_.indexOf(first)], count, FlowField::kUnreached);
    });
  }
  field.filled_.clear();
  field.goals_.clear();
  field.window_ = {};
}

void FlowSearch::findBoxes(const Layout& layout, std::span<const Vec2> goals, double maxDistance) {
  const auto reachIn = [&](double side, int count) {
    return truncate(lesser(maxDistance / side, static_cast<double>(count))) + kWindowMargin;
  };
  const Cell reach{reachIn(layout.tileSize.x, layout.size.x), reachIn(layout.tileSize.y, layout.size.y)};
  boxes_.clear();
  double area = 0;
  for (const Vec2 goal : goals) {
    const std::optional<Cell> cell = layout.cellAt(goal);
    if (!cell) continue;
    const CellBox box = CellBox::of(*cell).grown(reach).within(layout.box());
    window_ = boxes_.empty() ? box : window_.joined(box);
    boxes_.push(box);
    area += box.area();
  }
  if (!boxes_.empty() && area >= window_.area()) boxes_.assign(1, window_);
}

void FlowSearch::copyGround(FlowField& field, const Terrain& terrain, const BitGrid& open) {
  field.floor_.reshape(window_.size());
  field.open_.reshape(window_.size());
  const int count = field.open_.indexCount();
  extend(field.distances_, count, kInfinity);
  extend(field.arrivals_, count, FlowField::kUnreached);
  field.factors_.clear();
  if (terrain.hasCosts()) {
    field.factors_.append(terrain.factors());
    field.grades_.renew(count);
    uneven_.reshape(window_.size());
  }

  for (const CellBox inMap : boxes_) {
    const CellBox box = inMap.moved(Cell{} - window_.min);
    field.filled_.push(box);
    field.floor_.copy(box, terrain.floor(), window_.min);
    field.open_.copy(box, open, window_.min);
    if (!terrain.hasCosts()) continue;
    uneven_.copy(box, terrain.uneven(), window_.min);
    forEachRow(box, [&](Cell first, int width) {
      std::copy_n(terrain.grades() + open.indexOf(first + window_.min), width,
                  &field.grades_[field.open_.indexOf(first)]);
    });
  }
  field.window_ = window_;
}

// A goal that hugs a wall has two cells that lead straight to it: its own, and the open one a step away.
void FlowSearch::seed(FlowField& field, std::span<const Vec2> goals) {
  field.goals_.reserve(2 * goals.size());
  seeds_.clear();
  const auto mark = [&](Cell cell, double distance, Vec2 point) {
    const int index = field.indexOf(cell);
    if (distance > std::min(field.distances_[index], field.maxDistance_)) return;
    const bool isNew = field.arrivals_[index] == FlowField::kUnreached;
    if (isNew && bitAt(field.open_.bytes(), index)) seeds_.push(index);
    field.distances_[index] = distance;
    field.arrivals_[index] = kNoDirection;
    field.goals_.push({index, field.goals_.size(), point});
  };
  for (const bool stepAway : {false, true}) {
    for (const Vec2 goal : goals) {
      const std::optional<Entrance> entrance =
          entranceAt(goal, field.layout_, window_, field.floor_, field.open_);
      if (!entrance) continue;
      if (!stepAway)
        mark(entrance->cell, 0, goal);
      else if (entrance->open != entrance->cell)
        mark(entrance->open, field.costOf(*entrance), goal);
    }
  }
  heapSort(field.goals_, [](const FlowField::Goal& a, const FlowField::Goal& b) {
    return a.index != b.index ? a.index < b.index : a.order < b.order;
  });
}

// When every step leads to one of the next two waves, three lists are the whole queue, and a cell joins one
// without a branch.
void FlowSearch::spreadEvenly(FlowField& field, const MoveTable& moves, const StepTable& steps) {
  const std::uint8_t* open = field.open_.bytes();
  const int stride = field.open_.stride();
  double* distances = field.distances_.data();
  std::uint8_t* arrivals = field.arrivals_.data();
  const double maxDistance = field.maxDistance_;
  const double side = field.layout_.shortSide();

  Buffer<int>* wave = waves_.data();
  Buffer<int>* next = &waves_[1];
  Buffer<int>* afterNext = &waves_[2];
  for (Buffer<int>& cells : waves_) cells.clear();
  for (const int index : seeds_) (distances[index] < side ? wave : next)->push(index);

  for (int number = 0; !wave->empty() || !next->empty(); ++number) {
    const double endOfNext = (number + 2) * side;
    next->reserve(next->size() + kSteps.size() * wave->size());
    afterNext->reserve(kSteps.size() * wave->size());
    int* sooner = next->end();
    int* later = afterNext->data();
    for (const int index : *wave) {
      const double distance = distances[index];
      for (unsigned rest = moves[arrivals[index]][neighbourhoodAt(open, index, stride)]; rest != 0;
           rest &= rest - 1) {
        const int direction = std::countr_zero(rest);
        const int neighbour = index + steps.offsets[direction];
        const double total = distance + steps.lengths[direction];
        if (total >= distances[neighbour] || total > maxDistance) continue;
        distances[neighbour] = total;
        arrivals[neighbour] = direction;
        *sooner = *later = neighbour;
        const int isLater = total >= endOfNext ? 1 : 0;
        later += isLater;
        sooner += 1 - isLater;
      }
    }
    next->resize(sooner - next->data());
    afterNext->resize(later - afterNext->data());
    std::swap(wave, next);
    std::swap(next, afterNext);
  }
}

void FlowSearch::spread(FlowField& field, const MoveTable& moves, const StepTable& steps) {
  const std::uint8_t* open = field.open_.bytes();
  const int stride = field.open_.stride();
  double* distances = field.distances_.data();
  std::uint8_t* arrivals = field.arrivals_.data();
  const CostMap map{distances, field.grades_.data(), field.factors_.data()};
  const bool hasCosts = !field.factors_.empty();
  const double maxDistance = field.maxDistance_;
  const double wavesPerUnit = 1 / field.layout_.shortSide();

  // An item holds the arrival too, which shows if the cell has since been reached for less.
  constexpr int kArrivalBits = 4;
  const auto itemFor = [&](int index) {
    return static_cast<BucketQueue::Item>(index) << kArrivalBits | arrivals[index];
  };
  queue_.restart(0);
  for (const int index : seeds_) queue_.push(distances[index] * wavesPerUnit, itemFor(index));
  do {
    const Buffer<BucketQueue::Item>& wave = queue_.bucket();
    for (int k = 0; k < wave.size(); ++k) {
      const int index = static_cast<int>(wave[k] >> kArrivalBits);
      if (wave[k] != itemFor(index)) continue;
      const auto improve = [&](int direction, double total) __attribute__((always_inline)) {
        if (total > maxDistance) return;
        const int neighbour = index + steps.offsets[direction];
        distances[neighbour] = total;
        arrivals[neighbour] = direction;
        queue_.push(total * wavesPerUnit, itemFor(neighbour));
      };
      const unsigned neighbourhood = neighbourhoodAt(open, index, stride);
      if (hasCosts && bitAt(uneven_.bytes(), index)) {
        forEachCheaperStep(map, steps, index, moves[kNoDirection][neighbourhood], improve);
        continue;
      }
      const double factor = hasCosts ? map.factors[map.grades[index]] : 1;
      for (unsigned rest = moves[arrivals[index]][neighbourhood]; rest != 0; rest &= rest - 1) {
        const int direction = std::countr_zero(rest);
        const double total = distances[index] + steps.lengths[direction] * factor;
        if (total < distances[index + steps.offsets[direction]]) improve(direction, total);
      }
    }
  } while (queue_.advance());
}

// Follows the steps of the search out from the goals. With four ways a beeline must keep to a row or a
// column.
void FlowSearch::markNearGoals(FlowField& field, const StepTable& steps, bool diagonal) {
  const Vec2 size = field.layout_.tileSize;
  const double reach =
      kBeelineTiles * std::min(std::max(size.x, size.y), kMostOblong * field.layout_.shortSide());
  near_.clear();
  const auto markAfter = [&](int index) {
    const int arrival = field.arrivals_[index] & FlowField::kDirectionBits;
    const unsigned moves =
        moveTable(diagonal)[kNoDirection][neighbourhoodAt(field.open_.bytes(), index, field.open_.stride())];
    for (unsigned rest = moves; rest != 0; rest &= rest - 1) {
      const int direction = std::countr_zero(rest);
      const int next = index + steps.offsets[direction];
      const bool turns = arrival != kNoDirection && arrival != direction;
      if (field.arrivals_[next] != direction || (turns && !diagonal)) continue;
      if (field.distances_[next] > reach * field.factorAt(next)) continue;
      field.arrivals_[next] += FlowField::kNearGoal;
      near_.push(next);
    }
  };
  for (const int index : seeds_) {
    if (field.arrivals_[index] == kNoDirection) markAfter(index);
  }
  for (int k = 0; k < near_.size(); ++k) markAfter(near_[k]);
}

// A crowd gathers round its goal, and would spend most of `steer` on looking for beelines.
void FlowSearch::markInSight(FlowField& field, Vec2 goal) const {
  const Layout& layout = field.layout_;
  const std::optional<Cell> cell = layout.cellAt(goal);
  if (!cell || near_.empty()) return;
  const Cell margin{truncate(std::ceil(field.largestRadius_ / layout.tileSize.x)),
                    truncate(std::ceil(field.largestRadius_ / layout.tileSize.y))};
  const CellBox goalCell = CellBox::of(*cell - window_.min);
  const int stride = field.floor_.stride();
  for (const int index : near_) {
    const CellBox between = goalCell.joined(CellBox::of({index % stride, index / stride}));
    const CellBox swept = between.grown(margin);
    if (swept.within({{}, window_.size()}).area() < swept.area()) continue;
    bool inSight = true;
    forEachSpan(swept, [&](Cell first, int count) {
      const Bits uneven = field.factors_.empty() ? 0 : uneven_.from(first);
      inSight = inSight && ((~field.floor_.from(first) | uneven) & lowBits(count)) == 0;
    });
    if (inSight) field.arrivals_[index] += FlowField::kInSight - FlowField::kNearGoal;
  }
}

}  // namespace gamemath::navigation
