#include "crowds/walls/wall_grids.hpp"

#include "columns/row_quad.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// Noting where a moving body is takes a fraction of the search that a row is spared.
constexpr int kMostMoversPerRow = 4;
/// A new grid's margin has room for rows that are a little larger or faster, and it serves rows that need
/// much less.
constexpr double kSpareMargin = 1.2;
constexpr double kWidestMargin = 3;

/// A few values, which keeps those that are of use.
class Sample {
 public:
  static constexpr int kSize = 15;

  void add(double value) {
    if (std::abs(value) < kGreatestFloatLength) values_[count_++] = value;
  }
  /// 0 if it is empty.
  double quantile(double share) {
    heapSort(std::span(values_).first(count_), std::less{});
    return values_[truncate(share * count_)];
  }

 private:
  std::array<double, kSize> values_{};
  int count_ = 0;
};

/// The size of a usual tile or static body.
double grainOf(World& world) {
  const Buffer<int>& members = world.index(true).members();
  Sample sizes;
  for (int k = 0, count = std::min(members.size(), Sample::kSize); k < count; ++k) {
    const Body& body = world.store()[members[k * members.size() / count]];
    sizes.add(largestPart(body.map != nullptr ? body.map->tileSize() : bounds(body.shape).size()));
  }
  return sizes.quantile(0.25);
}

}  // namespace

WallGrid* WallGrids::gridFor(World& world, const Filter& filter, const MovingSet& rows) {
  for (const Aabb& area : world.sceneryChanges()) {
    for (WallGrid& grid : grids_) grid.invalidate(area);
  }
  world.watchScenery();
  const Set& set = rows.set;
  if (world.index(false).members().size() > kMostMoversPerRow * set.count) return nullptr;

  // A row that goes further than the grain follows its way from cell to cell.
  const double grain = grainOf(world);
  Sample reaches;
  Sample x;
  Sample y;
  for (int k = 0; k < std::min(set.count, Sample::kSize); ++k) {
    const int row = set.count > Sample::kSize ? sampledRow(k, set.count) : k;
    const double extent = rows.shapeOf(row).extent();
    const double travel = length({rows.vx[row], rows.vy[row]}) * rows.dt;
    if (!(extent + travel > 0)) continue;
    reaches.add(extent + (grain > 0 ? lesser(travel, greater(grain, extent)) : travel));
    x.add(set.x[row]);
    y.add(set.y[row]);
  }
  const double reach = greater(lesser(reaches.quantile(0.9), 4 * reaches.quantile(0.5)), grain / 1024);
  if (!(reach > kLeastFloatLength)) return nullptr;
  const Vec2 middle = floatOriginNear({x.quantile(0.5), y.quantile(0.5)});
  // The slack of a cell must cover the rounding of the rows' own numbers.
  const double digit = holdsFloats(set.x) || holdsFloats(set.y) ? 0x1p-23 : 0x1p-42;
  if (32 * digit * largestPart(middle) > reach) return nullptr;

  const auto suits = [&](const WallGrid& grid) {
    const WallGrid::Layout& layout = grid.layout();
    return layout.sensors == filter.sensors && between(layout.margin / reach, 1.02, kWidestMargin) &&
           largestPart(middle - layout.origin) < layout.cellSize * WallGrid::kReach / 4;
  };
  auto index = std::ranges::find_if(grids_, suits) - grids_.begin();
  if (index == kGrids) {
    index = std::ranges::min_element(lastUses_) - lastUses_.begin();
    const double margin = kSpareMargin * reach;
    grids_[index].start({middle, clamp(grain / 2, margin, 8 * margin), margin, filter.sensors});
  }
  lastUses_[index] = ++calls_;
  grids_[index].prepare(world, filter.narrowedTo(set.unionOfLayers()), set.count);
  return &grids_[index];
}

}  // namespace gamemath
