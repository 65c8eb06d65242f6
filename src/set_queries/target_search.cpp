#include "set_queries/target_search.hpp"

namespace gamemath {

int TargetSearch::start(const Set& askers, const Column& extraX, const Column& extraY, const Set& targets,
                        bool sameRows) {
  assert(askers.listing == nullptr);
  targets_ = targets;
  sameRows_ = sameRows;
  skipped_ = -1;
  askerLayers_ = askers.unionOfLayers();
  layered_ = !askers.hasUniformLayers();
  candidateRows_.renew(kGroup * RowGrid::kMostRows + 4);
  candidateCosts_.renew(kGroup * RowGrid::kMostRows + 4);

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

int TargetSearch::skippedTargets() {
  if (skipped_ >= 0) return skipped_;
  int skipped = 0;
  for (int row = 0; row < targets_.count; row += 4) targets_.usableAt(row, skipped);
  return skipped;
}

}  // namespace gamemath
