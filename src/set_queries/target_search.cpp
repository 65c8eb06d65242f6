#include "set_queries/target_search.hpp"

#include "columns/subset.hpp"
#include "shapes/rounded_boxes.hpp"
#include "shapes/row_shapes.hpp"

namespace gamemath {

int TargetSearch::start(const Set& askers, const Column& extraX, const Column& extraY, const Set& targets,
                        bool sameRows) {
  assert(askers.listing == nullptr);
  if (askers.isTurned()) askers.refuseNegativeRadii();
  askers_ = askers;
  shapes_ = targets;
  targets_ = circles_.circlesAround(targets);
  turned_ = askers.isTurned() || targets.isTurned();
  grouped_ = askers.hasGroups() && targets.hasGroups();
  sameRows_ = sameRows;
  skipped_ = -1;
  askerLayers_ = askers.unionOfLayers();
  filtered_ = !askers.hasUniformLayers() || grouped_;

  // For a few askers, a look at every target's layers would cost more than it could save.
  const Layers targetLayers =
      askers.count <= kScansInGrid ? Layers{kAllLayers, kAllLayers} : targets.unionOfLayers();
  int* end = waiting_.renew(askers.count + 4);
  int usableCount = 0;
  for (int row = 0; row < askers.count; row += 4) {
    const I32x4 usable = askers.usableAt(row) & (extraX.poisonAt(row) + extraY.poisonAt(row) == 0);
    usableCount += std::popcount(laneBits(usable));
    end += storePacked(end, kLanes + row, laneBits(usable & askers.meetsAt(row, targetLayers)));
  }
  waiting_.resize(end - waiting_.data());
  return askers.count - usableCount;
}

int TargetSearch::thinOut() {
  if (skipped_ < 0) skipped_ = targets_.countSkipped();
  const int dropped = duplicates_.thinOut(shapes_);
  targets_.listing = shapes_.listing;
  return dropped;
}

void TargetSearch::buildHulls() {
  hulls_.take(targets_, [&](int row) { return roundedBoxOf(shapeOf(shapes_, row)); });
  hulls_.build(targets_, HullTree::typicalExponent(hulls_, hulls_));
}

int TargetSearch::buildGrid(const Set& targets, Layers layers, int askerCount) {
  const int skipped = grid_.build(targets, layers);
  hasChains_ = shapes_.isTurned() && chains_.cover(shapes_, targets, layers, grid_.spacing(), askerCount);
  const int mostRows = hasChains_ ? kDiscsInSearch : RowGrid::kMostRows;
  for (auto* candidates : {&candidateRows_, &candidateCosts_}) candidates->renew(kBatch * mostRows + 4);
  if (hasChains_) {
    grid_.build(chains_.discs(), {kAllLayers, kAllLayers}, mostRows);
    grid_.renumber(chains_.rows());
    lastAskers_.assign(targets.count, -1);
  }
  return skipped;
}

bool TargetSearch::takeTeam() {
  constexpr int kTries = 3;
  constexpr int kMostTeams = 32;
  const int least = std::max({targets_.count / kRowsInSearch, askers_.count / kMostTeams, kScansInGrid + 1});
  for (int tried = 0; tried < kTries && waiting_.size() >= least; ++tried) {
    const Set askers = askers_;  // A copy cannot be changed by the stores below, so it stays in registers.
    const int count = waiting_.size();
    const int member = waiting_[sampledRow(tried, count)];
    const Layers layers = askers.layersOf(member);
    const std::uint32_t group = grouped_ ? askers.group.bitsAt(member) : 0;
    std::fill_n(waiting_.resize(count + 4) + count, 4, member);
    int* rest = waiting_.data();
    int* team = team_.renew(count + 4);
    for (int k = 0; k < count; k += 4) {
      const auto rows = load<I32x4>(&waiting_[k]);
      I32x4 alike = grouped_ ? askers.group.bitsOf(rows) == group : splat(-1);
      if (!askers.hasUniformLayers())
        alike &= (askers.layer.bitsOf(rows) == layers.layer) & (askers.mask.bitsOf(rows) == layers.mask);
      const unsigned lanes = (1U << std::min(count - k, 4)) - 1;
      team += storePacked(team, rows, lanes & laneBits(alike));
      rest += storePacked(rest, rows, lanes & ~laneBits(alike));
    }
    team_.resize(team - team_.data());
    waiting_.resize(rest - waiting_.data());
    if (team_.size() < least) {
      waiting_.append({team_.begin(), team_.end()});
      continue;
    }
    const auto isFoe = [&](int row) { return targets_.group.bitsOfQuad(row) != group; };
    buildGrid(group == 0 ? targets_ : subsetOf(targets_, foes_, isFoe), layers, team_.size());
    grid_.measureBounds();
    return true;
  }
  return false;
}

}  // namespace gamemath
