// One grid suits only rows of like size, so the search goes in rounds. Each round makes some rows the
// members of a grid and pairs them with each other. All the rest query the grid, and go on to the next
// round. Most crowds take one round, and a few giants or fast rows add a short one.
//
// The grid samples its crowded cells, which does no harm in a true pile, where everything overlaps anyway.
// But a cell can also be crowded by rows that ignore each other, such as a parked pool, or by rows that are
// much smaller than the cell. Then the members are narrowed until that is no longer so.

#include "crowds/near_pairs.hpp"

#include <numeric>

#include "crowds/reach_limit.hpp"

namespace gamemath {
namespace {

/// Fewer rows than this are not worth another round.
constexpr int kWorthARound = HashGrid::kCellCapacity / 2;
/// Rows with this share of the widest reach cannot crowd a cell without overlapping.
constexpr float kNarrowShare = 1.0F / 3;
/// Enough rounds for a kind on each layer, and for every size. After them, sampling alone bounds the work.
constexpr int kNarrowedRounds = 48;
/// With this many pairs for each row the crowd is one pile, and more rounds would only add to them.
constexpr int kPiledPairs = 32;
/// The least reach that a grid is scaled to, so that the scale fits a float.
constexpr float kShortest = 1e-30F;

}  // namespace

RowPairs& NearPairs::find(Crowd& crowd) {
  crowd_ = &crowd;
  pairs_.setSize(0);
  pairs_.makeRoomFor(0);
  sampled_.clear();
  sawCoincidentRows_ = false;

  const float* reaches = crowd.reaches();
  std::int32_t* present = members_.renew(crowd.count() + 4);
  int count = 0;
  for (int row = 0, rows = crowd.count(); row < rows; row += 4)
    count += storePacked(present + count, row + kLanes, laneBits(load<F32x4>(reaches + row) >= 0));
  members_.resize(count);

  for (int round = 0; members_.size() > 1; ++round) {
    queries_.clear();
    kind_.reset();
    admitByReach();
    const bool mayNarrow = round < kNarrowedRounds && pairs_.size() < kPiledPairs * crowd.count();
    do {
      sortMembers();
    } while (mayNarrow && (narrowToOneKind() || narrowToWideRows(0) || narrowToWideRows(1)));
    if (!crowd.isSorted()) sortCrowd();
    grid_.quantize();
    const int sampledBefore = sampled_.size();
    if (!kind_ || canMeet(*kind_, *kind_)) {
      grid_.pairMembers(pairs_, sampled_);
      sawCoincidentRows_ = sawCoincidentRows_ || grid_.hasCoincidentMembers();
    }
    grid_.pairQueries(queries_, pairs_, sampled_);
    if (sampled_.size() > sampledBefore) sampled_.append(crowded_);
    members_.clear();
    members_.append(queries_);
  }
  if (!crowd.layers().empty()) dropPairsByLayers();
  return pairs_;
}

void NearPairs::admitByReach() {
  for (const int axis : {0, 1}) {
    const float* reaches = crowd_->reaches(axis);
    if (axis == 1 && crowd_->set().round) {
      widest_[1] = widest_[0];
      return;
    }
    const ReachLimit limit = chooseReachLimit(reaches, members_);
    widest_[axis] = greater(limit.reach, kShortest);
    if (limit.isExceeded) keepMembers([&](int row) { return reaches[row] <= limit.reach; });
  }
}

bool NearPairs::narrowToOneKind() {
  if (kind_) return false;
  // Boyer and Moore's majority vote, among the rows that cannot meet the one before them.
  RowKind leader;
  RowKind previous;
  int lead = 0;
  int voters = 0;
  for (const std::int32_t row : crowded_) {
    const RowKind kind = crowd_->kindOf(row);
    if (canMeet(kind, std::exchange(previous, kind))) continue;
    if (lead == 0) leader = kind;
    lead += kind == leader ? 1 : -1;
    ++voters;
  }
  if (voters < kWorthARound) return false;
  kind_ = leader;
  keepMembers([&](int row) { return crowd_->kindOf(row) == leader; });
  return true;
}

bool NearPairs::narrowToWideRows(int axis) {
  // Rows that cannot meet are not paired with each other, however they crowd.
  if (kind_ && !canMeet(*kind_, *kind_)) return false;
  const float* reaches = crowd_->reaches(axis);
  const auto isWide = [&](int row) { return reaches[row] >= kNarrowShare * widest_[axis]; };
  if (crowded_.size() - std::ranges::count_if(crowded_, isWide) < kWorthARound) return false;
  if (std::ranges::any_of(members_, isWide)) {
    keepMembers(isWide);
    return true;
  }
  // The widest rows have gone already, and left the cells too large.
  const std::array<float, 2> before = widest_;
  admitByReach();
  return widest_ != before;
}

template <class Stays>
void NearPairs::keepMembers(Stays stays) {
  int kept = 0;
  int left = queries_.size();
  std::int32_t* members = members_.data();
  std::int32_t* queries = queries_.resize(left + members_.size());
  for (const std::int32_t row : members_) {
    const int staying = stays(row) ? 1 : 0;
    members[kept] = queries[left] = row;
    kept += staying;
    left += 1 - staying;
  }
  members_.resize(kept);
  queries_.resize(left);
}

void NearPairs::sortMembers() {
  members_.reserve(members_.size() + 4);
  store(members_.end(), splat(members_[0]));
  grid_.sort(*crowd_, members_, widest_);
  grid_.listCrowdedRows(crowded_);
}

// The first grid's order becomes the crowd's own, with the queries last.
void NearPairs::sortCrowd() {
  crowd_->sort(grid_.members(), queries_);
  std::iota(queries_.begin(), queries_.end(), members_.size());
  grid_.renumber();
  grid_.listCrowdedRows(crowded_);
}

void NearPairs::dropPairsByLayers() {
  const Layers* layers = crowd_->layers().data();
  std::int32_t* a = pairs_.a();
  std::int32_t* b = pairs_.b();
  int kept = 0;
  for (int k = 0, size = pairs_.size(); k < size; ++k) {
    const Layers first = layers[a[kept] = a[k]];
    const Layers second = layers[b[kept] = b[k]];
    // As canMeet, without a branch.
    kept += lesser(first.layer & second.mask, second.layer & first.mask) != 0 ? 1 : 0;
  }
  pairs_.setSize(kept);
}

}  // namespace gamemath
