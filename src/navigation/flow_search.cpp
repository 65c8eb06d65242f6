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

/// Around the nodes within reach: one for rounding, one for the shift of the nodes, and the way to an
/// entrance.
constexpr int kWindowMargin = 2 + kEntranceReach;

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
  Clearance& clearance = grid.clearanceFor(options.radius);
  if (options.closest) goals = closest_.find(terrain.solids(), clearance, goals, options.radius);
  findBoxes(grid.layout(), goals, options);
  erase(field);
  if (boxes_.empty()) return;
  field.nodes_ = clearance.nodes;
  field.maxDistance_ = options.maxDistance;
  field.radius_ = options.radius;
  field.width_ =
      grid.layout().spanOf(clearance.footprint.reach() * 2 + clearance.footprint.shift() + Cell{1, 1});
  copyGround(field, terrain, clearance);
  seed(field, terrain.solids(), clearance, goals, options.closest ? closest_.confinedCount() : 0);

  const MoveTable& moves = moveTable(options.diagonal);
  const StepTable steps(grid.layout().tileSize, field.open_.stride());
  const double twoWaves = 2 * grid.layout().shortSide();
  const bool startsSoon =
      std::ranges::all_of(seeds_, [&](int index) { return field.distances_[index] < twoWaves; });
  Aiming aiming(field, steps, options.diagonal, terrain.hasCosts() ? &uneven_ : nullptr, careful_);
  if (!terrain.hasCosts() && steps.lengths[kFirstDiagonal] <= twoWaves && startsSoon)
    spreadEvenly(field, moves, steps, aiming);
  else
    spread(field, moves, steps, aiming);
  aiming.finish();
}

[[gnu::noinline]] void FlowSearch::erase(FlowField& field) {
  for (const CellBox box : field.filled_) {
    field.solids_.clear(box);
    field.open_.clear(box);
    field.rough_.clear(box);
    forEachRow(box, [&](Cell first, int count) {
      std::fill_n(&field.distances_[field.open_.indexOf(first)], count, kInfinity);
      std::fill_n(&field.marks_[field.open_.indexOf(first)], count, 0);
      std::fill_n(&field.arrivals_[field.open_.indexOf(first)], count, FlowField::kUnreached);
    });
  }
  field.filled_.clear();
  field.goals_.clear();
  field.window_ = {};
}

void FlowSearch::findBoxes(const Layout& layout, std::span<const Vec2> goals, const FlowOptions& options) {
  const double maxDistance = options.maxDistance + 2 * options.radius;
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

void FlowSearch::copyGround(FlowField& field, const Terrain& terrain, const Clearance& clearance) {
  const BitGrid& open = clearance.open;
  field.solids_.reshape(terrain.solids(), window_);
  field.open_.reshape(window_.size());
  field.rough_.reshape(window_.size());
  const int count = field.open_.indexCount();
  extend(field.distances_, count, kInfinity);
  extend(field.marks_, count, 0);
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
    field.solids_.copy(box, terrain.solids());
    field.rough_.copy(box, clearance.rough, window_.min);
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

// A goal that is not in a plain cell is reached from its entrances, and every cell on the way knows of it.
void FlowSearch::seed(FlowField& field, const Solids& solids, Clearance& clearance,
                      std::span<const Vec2> goals, int confinedCount) {
  seeds_.clear();
  for (int left = static_cast<int>(goals.size()); const Vec2 goal : goals) {
    const bool isConfined = left-- <= confinedCount;
    const Cell own = nodeAt(field.nodes_, goal);
    if (isConfined)
      entrances_.assign(1, own);
    else
      clearance.findEntrances(solids, goal, field.radius_, entrances_);
    for (const Cell node : entrances_) {
      const bool isPlain = node == own && !clearance.rough.at(own);
      // The entrance may be on the far side. Only a walker of known size can be trusted with a shorter way.
      const int margin = !isPlain && !isConfined && field.radius_ > 0 ? 1 : 0;
      const CellBox between =
          CellBox::of(own).joined(CellBox::of(node)).grown({margin, margin}).within(window_);
      forEachRow(between, [&](Cell first, int count) {
        for (int k = 0; k < count; ++k)
          field.goals_.push({field.indexOf(first) + k, field.goals_.size(), goal, isPlain});
      });
      const int index = field.indexOf(node);
      const double distance = field.costBetween(own, node);
      if (distance >= field.distances_[index] || distance > field.maxDistance_) continue;
      if (field.distances_[index] == kInfinity) seeds_.push(index);
      field.distances_[index] = distance;
      field.arrivals_[index] = kNoDirection;
    }
  }
  heapSort(field.goals_, [](const FlowField::Goal& a, const FlowField::Goal& b) {
    return a.index != b.index ? a.index < b.index : a.order < b.order;
  });
}

// When every step leads to one of the next two waves, three lists are the whole queue, and a cell joins one
// without a branch.
[[gnu::noinline]] void FlowSearch::spreadEvenly(FlowField& field, const MoveTable& moves,
                                                const StepTable& steps, Aiming& aiming) {
  const std::uint8_t* open = field.open_.bytes();
  const int stride = field.open_.stride();
  double* distances = field.distances_.data();
  std::uint8_t* arrivals = field.arrivals_.data();
  const double maxDistance = field.maxDistance_;
  const double side = field.nodes_.shortSide();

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
    for (Aiming::Settled* settled = settled_.renew(wave->size()); const int index : *wave) {
      const double distance = distances[index];
      const unsigned neighbourhood = neighbourhoodAt(open, index, stride);
      *settled++ = {index, neighbourhood};
      for (unsigned rest = moves[arrivals[index]][neighbourhood]; rest != 0; rest &= rest - 1) {
        const int direction = std::countr_zero(rest);
        const int neighbour = index + steps.offsets[direction];
        const double total = distance + steps.lengths[direction];
        // The arrivals are more often in the cache.
        if ((arrivals[neighbour] != FlowField::kUnreached && total >= distances[neighbour]) ||
            total > maxDistance)
          continue;
        distances[neighbour] = total;
        arrivals[neighbour] = direction;
        *sooner = *later = neighbour;
        const int isLater = total >= endOfNext ? 1 : 0;
        later += isLater;
        sooner += 1 - isLater;
      }
    }
    aiming.aim(settled_);
    next->resize(sooner - next->data());
    afterNext->resize(later - afterNext->data());
    std::swap(wave, next);
    std::swap(next, afterNext);
  }
}

[[gnu::noinline]] void FlowSearch::spread(FlowField& field, const MoveTable& moves, const StepTable& steps,
                                          Aiming& aiming) {
  const std::uint8_t* open = field.open_.bytes();
  const int stride = field.open_.stride();
  double* distances = field.distances_.data();
  std::uint8_t* arrivals = field.arrivals_.data();
  const CostMap map{distances, field.grades_.data(), field.factors_.data()};
  const bool hasCosts = !field.factors_.empty();
  const double maxDistance = field.maxDistance_;
  const double wavesPerUnit = 1 / field.nodes_.shortSide();

  // An item holds the arrival too, which shows if the cell has since been reached for less.
  constexpr int kArrivalBits = 4;
  const auto itemFor = [&](int index) {
    return static_cast<BucketQueue::Item>(index) << kArrivalBits | arrivals[index];
  };
  queue_.restart(0);
  for (const int index : seeds_) queue_.push(distances[index] * wavesPerUnit, itemFor(index));
  do {
    const Buffer<BucketQueue::Item>& wave = queue_.bucket();
    settled_.clear();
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
      settled_.push({index, neighbourhood});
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
    aiming.aim(settled_);
  } while (queue_.advance());
}

}  // namespace gamemath::navigation
