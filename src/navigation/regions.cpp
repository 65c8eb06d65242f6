#include "navigation/regions.hpp"

#include <numeric>
#include <tuple>

#include "navigation/limits.hpp"
#include "navigation/moves.hpp"

namespace gamemath::navigation {
namespace {

constexpr int kSide = Flood::kSide;
constexpr int kLast = kSide - 1;
constexpr int kUnlabelled = -1;

/// The two quarters of a node that lie along each of its sides.
constexpr std::array<std::array<int, 2>, 4> kQuartersAlong{{{1, 3}, {2, 3}, {0, 2}, {0, 1}}};

Bits startsOfRuns(Bits cells) { return cells & ~(cells << 1); }

/// The cell of a leaf that is `along` its side.
Cell onSide(int direction, int along) {
  const int across = direction == kEast || direction == kSouth ? kLast : 0;
  return isVertical(direction) ? Cell{along, across} : Cell{across, along};
}

Bits gateCellsOf(const BitGrid& open, CellBox leaf, int direction) {
  const Cell first = leaf.min + onSide(direction, 0);
  if (!CellBox{{}, open.size()}.contains(first)) return 0;
  const Cell along = isVertical(direction) ? Cell{1, 0} : Cell{0, 1};
  const Cell room = open.size() - leaf.min;
  const int count = std::min(kSide, isVertical(direction) ? room.x : room.y);
  Bits cells = 0;
  for (int k = 0; k < count; ++k) {
    const Cell cell = first + along * k;
    cells |= (Bits{open.at(cell)} & Bits{open.at(cell + kSteps[direction])}) << k;
  }
  return cells;
}

int rootOf(Buffer<int>& forest, int item) {
  while (forest[item] != item) item = forest[item] = forest[forest[item]];
  return item;
}

}  // namespace

/// Visits the number of each gate of a leaf that has one of `cells`, which are whole runs of a row.
template <class Visit>
void Regions::Node::forEachGateIn(int row, Bits cells, Visit visit) const {
  const auto meet = [&](int direction, int along) {
    if (((gateCells[direction] >> along) & 1) == 0) return;
    visit(sideStarts[direction] + std::popcount(startsOfRuns(gateCells[direction]) << (kLast - along)) - 1);
  };
  if ((cells & 1) != 0) meet(kWest, row);
  if ((cells >> kLast) != 0) meet(kEast, row);
  if (row != 0 && row != kLast) return;
  const int direction = row == 0 ? kNorth : kSouth;
  for (Bits starts = cells & startsOfRuns(gateCells[direction]); starts != 0; starts &= starts - 1)
    meet(direction, std::countr_zero(starts));
}

/// Visits the number and the first cell of each gate of a leaf.
template <class Visit>
void Regions::Node::forEachGate(Visit visit) const {
  int gate = 0;
  for (int direction = 0; direction < 4; ++direction) {
    for (Bits starts = startsOfRuns(gateCells[direction]); starts != 0; starts &= starts - 1)
      visit(gate++, onSide(direction, std::countr_zero(starts)));
  }
}

void Regions::reset(const BitGrid& open) {
  static_assert(kSide << (kMaxLevels - 1) >= kMaxSide);
  open_ = &open;
  int count = 0;
  for (levels_ = 0; levels_ == 0 || countAt(levels_ - 1) != Cell{1, 1}; ++levels_) {
    levelStarts_[levels_] = count;
    count += countAt(levels_).x * countAt(levels_).y;
  }
  nodes_ = std::make_unique<Node[]>(count);
}

void Regions::invalidate(CellBox box) {
  // A cell on the side of a leaf is also half of its neighbour's gate.
  box = box.grown({1, 1}).within({{}, open_->size()});
  for (int y = box.min.y / kSide; y * kSide < box.end.y; ++y) {
    for (int x = box.min.x / kSide; x * kSide < box.end.x; ++x) {
      for (Address node{0, {x, y}}; node.level < levels_; node = node.parent()) nodeAt(node).dirty = true;
    }
  }
}

Cell Regions::countAt(int level) const {
  return {((open_->size().x - 1) / kSide >> level) + 1, ((open_->size().y - 1) / kSide >> level) + 1};
}

Regions::Node& Regions::nodeAt(Address address) {
  assert(address.level < levels_);
  const Cell count = countAt(address.level);
  if (address.at.x >= count.x || address.at.y >= count.y) return offMap_;
  return nodes_[levelStarts_[address.level] + address.at.y * count.x + address.at.x];
}

const Regions::Node& Regions::cleanNodeAt(Address address) {
  Node& node = nodeAt(address);
  if (!node.dirty) return node;
  if (address.level == 0)
    buildLeaf(node, address.box());
  else
    buildParent(node, address);
  node.dirty = false;
  return node;
}

void Regions::buildLeaf(Node& leaf, CellBox box) {
  for (int direction = 0; direction < 4; ++direction) {
    leaf.gateCells[direction] = gateCellsOf(*open_, box, direction);
    leaf.sideStarts[direction + 1] =
        leaf.sideStarts[direction] + std::popcount(startsOfRuns(leaf.gateCells[direction]));
  }
  leaf.gates.assign(leaf.sideStarts.back(), kUnlabelled);
  leaf.firstEnclosed = 0;
  Flood flood(*open_, box.min);
  leaf.forEachGate([&](int gate, Cell first) {
    if (leaf.gates[gate] != kUnlabelled) return;
    const int label = leaf.firstEnclosed++;
    flood.spread(first, [&](int row, Bits cells) {
      leaf.forEachGateIn(row, cells, [&](int joined) { leaf.gates[joined] = label; });
      return false;
    });
  });
}

void Regions::buildParent(Node& node, Address address) {
  std::array<const Node*, 4> children{};
  int count = 0;
  for (int quarter = 0; quarter < 4; ++quarter) {
    children[quarter] = &cleanNodeAt(address.child(quarter));
    node.childStarts[quarter] = count;
    count += children[quarter]->firstEnclosed;
  }

  forest_.renew(count);
  std::iota(forest_.begin(), forest_.end(), 0);
  const auto rootIn = [&](int quarter, int label) {
    return rootOf(forest_, node.childStarts[quarter] + label);
  };
  for (const int direction : {kEast, kSouth}) {
    const int opposite = direction + 2;
    for (int half = 0; half < 2; ++half) {
      const int near = kQuartersAlong[opposite][half];
      const int far = kQuartersAlong[direction][half];
      const std::span<const int> leaving = children[near]->side(direction);
      const std::span<const int> entering = children[far]->side(opposite);
      assert(leaving.size() == entering.size());
      for (std::size_t gate = 0; gate < leaving.size(); ++gate) {
        const int root = rootIn(near, leaving[gate]);
        forest_[rootIn(far, entering[gate])] = root;
      }
    }
  }

  // The regions with a gate on the outside take the first labels.
  int* labels = node.labels.assign(count, kUnlabelled);
  int next = 0;
  const auto labelOf = [&](int root) {
    return labels[root] != kUnlabelled ? labels[root] : labels[root] = next++;
  };
  node.gates.clear();
  for (int direction = 0; direction < 4; ++direction) {
    for (const int quarter : kQuartersAlong[direction]) {
      for (const int label : children[quarter]->side(direction))
        node.gates.push(labelOf(rootIn(quarter, label)));
    }
    node.sideStarts[direction + 1] = node.gates.size();
  }
  node.firstEnclosed = next;
  for (int item = 0; item < count; ++item) labels[item] = labelOf(rootOf(forest_, item));
}

Regions::Region Regions::regionOf(Cell cell) {
  const Address address{0, {cell.x / kSide, cell.y / kSide}};
  const Node& leaf = cleanNodeAt(address);
  const Cell corner = address.box().min;
  int label = kUnlabelled;
  int firstCell = kSide * kSide;
  Flood(*open_, corner).spread(cell - corner, [&](int row, Bits cells) {
    leaf.forEachGateIn(row, cells, [&](int gate) { label = leaf.gates[gate]; });
    firstCell = std::min(firstCell, row * kSide + std::countr_zero(cells));
    return label != kUnlabelled;
  });
  // A region that meets no gate goes by its first cell.
  return {address, label != kUnlabelled ? label : leaf.firstEnclosed + firstCell};
}

bool Regions::isEnclosed(Region region) { return region.label >= nodeAt(region.node).firstEnclosed; }

Regions::Region Regions::inParent(Region region) {
  const Node& parent = cleanNodeAt(region.node.parent());
  return {region.node.parent(), parent.labels[parent.childStarts[region.node.quarter()] + region.label]};
}

// Two neighbours may lie to either side of the root's seam, and should not have to wait for the whole tree.
std::optional<bool> Regions::joinsNearby(Cell a, Cell b) const {
  const Cell corner{std::max(0, (a.x + b.x - kSide + 8) / 2) & ~7, std::max(0, (a.y + b.y - kSide) / 2)};
  const CellBox square{corner, corner + Cell{kSide, kSide}};
  if (!square.contains(a) || !square.contains(b)) return std::nullopt;
  Flood flood(*open_, corner);
  bool meetsRim = false;
  const bool joined = flood.spread(a - corner, [&](int row, Bits cells) {
    meetsRim |= row == 0 || row == kLast || (cells & (1 | Bits{1} << kLast)) != 0;
    return flood.hasReached(b - corner);
  });
  if (joined || !meetsRim) return joined;
  return std::nullopt;
}

bool Regions::joins(Cell a, Cell b) {
  assert(open_->at(a) && open_->at(b));
  if (const std::optional<bool> answer = joinsNearby(a, b)) return *answer;
  Region first = regionOf(a);
  Region second = regionOf(b);
  while (first != second) {
    if (isEnclosed(first) || isEnclosed(second)) return false;
    first = inParent(first);
    second = inParent(second);
  }
  return true;
}

/// Branch and bound down the tree, from the node that encloses the start's region.
class Regions::NearestSearch {
 public:
  NearestSearch(Regions& regions, Vec2 target, Cell start, const Layout& layout)
      : regions_(regions), layout_(layout), target_(target), start_(start), best_(start) {
    const auto clamped = [](double place, int count) {
      return truncate(std::clamp(place, 0.0, count - 1.0));
    };
    const Vec2 local = target - layout.origin;
    aim_ = {clamped(local.x / layout.tileSize.x, layout.size.x),
            clamped(local.y / layout.tileSize.y, layout.size.y)};
    bestGap_ = gapTo(start);
    for (whole_ = regions.regionOf(start); !regions.isEnclosed(whole_);) whole_ = regions.inParent(whole_);
  }

  Cell run() {
    visit(whole_.node);
    return best_;
  }

 private:
  [[nodiscard]] double gapTo(Cell cell) const { return distanceSq(layout_.centreOf(cell), target_); }

  /// No cell of the box is nearer.
  [[nodiscard]] double gapTo(CellBox box) const {
    const Vec2 low = layout_.centreOf(box.min);
    const Vec2 high = layout_.centreOf(box.end - Cell{1, 1});
    return distanceSq({std::clamp(target_.x, low.x, high.x), std::clamp(target_.y, low.y, high.y)}, target_);
  }

  bool isPart(Region region) {
    while (region.node.level < whole_.node.level && !regions_.isEnclosed(region))
      region = regions_.inParent(region);
    return region == whole_;
  }

  bool holdsPart(Address address) {
    for (int label = 0; label < regions_.nodeAt(address).firstEnclosed; ++label) {
      if (isPart({address, label})) return true;
    }
    return false;
  }

  void visit(Address address) {
    if (address.level == 0) return visitLeaf(address);
    const Cell middle = address.child(3).box().min;
    const int nearest = (aim_.x >= middle.x ? 1 : 0) + (aim_.y >= middle.y ? 2 : 0);
    for (int turn = 0; turn < 4; ++turn) {
      const Address child = address.child(nearest ^ turn);
      if (gapTo(child.box()) <= bestGap_ && holdsPart(child)) visit(child);
    }
  }

  void visitLeaf(Address address) {
    const CellBox box = address.box();
    Flood flood(*regions_.open_, box.min);
    const auto spreadFrom = [&](Cell seed) { flood.spread(seed, [](int, Bits) { return false; }); };
    if (box.contains(start_)) spreadFrom(start_ - box.min);
    const Node& leaf = regions_.nodeAt(address);
    leaf.forEachGate([&](int gate, Cell first) {
      if (!flood.hasReached(first) && isPart({address, leaf.gates[gate]})) spreadFrom(first);
    });

    const Bits leftOfAim = lowBits(std::clamp(aim_.x - box.min.x, 0, kSide));
    for (int row = 0; row < kSide; ++row) {
      const Bits left = flood.reachedIn(row) & leftOfAim;
      const Bits right = flood.reachedIn(row) & ~leftOfAim;
      if (left != 0) consider(box.min + Cell{kLast - std::countl_zero(left), row});
      if (right != 0) consider(box.min + Cell{std::countr_zero(right), row});
    }
  }

  void consider(Cell cell) {
    const double gap = gapTo(cell);
    if (gap > bestGap_ || (gap == bestGap_ && rankInTie(cell) >= rankInTie(best_))) return;
    best_ = cell;
    bestGap_ = gap;
  }

  [[nodiscard]] std::tuple<double, int, int> rankInTie(Cell cell) const {
    return {distanceSq(layout_.centreOf(cell), layout_.centreOf(start_)), cell.y, cell.x};
  }

  Regions& regions_;
  const Layout& layout_;
  Vec2 target_;
  /// The cell of the map that is nearest to the target.
  Cell aim_;
  Cell start_;
  Region whole_;
  Cell best_;
  double bestGap_;
};

Cell Regions::nearestTo(Vec2 target, Cell start, const Layout& layout) {
  return NearestSearch(*this, target, start, layout).run();
}

}  // namespace gamemath::navigation
