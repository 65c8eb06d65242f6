// Most rows of a crowd touch nothing, and most of the rest lean on a wall or two. So each row takes the first
// of three ways that can answer for it, on scenery of any kind:
//
//   1. It stays in front of the planes that bound the walls near its cell: moveFreeRows.
//   2. It meets sides and arcs plainly: slideOnWalls.
//   3. It is buried, squeezed, corner to corner, or too small for its floats: slideShape.
//
// The first gives the bits that the others would, and the second does not depend on the grid. So a row's
// bits depend neither on its company nor on earlier calls.
#include "crowds/walls/slide_many.hpp"

#include <numeric>

#include "crowds/walls/free_rows.hpp"
#include "crowds/walls/wall_slider.hpp"

namespace gamemath {
namespace {

/// The share of its size by which slop, and again rounding, may leave a row inside a solid.
constexpr double kDeepestShare = 2e-4;
/// As shares of a number: at least half of a float's last digit, and a few of the last digits of each type.
constexpr double kFloatRounding = 0x1p-24;
constexpr double kFewFloatDigits = 4 * kFloatRounding;
constexpr double kFewDoubleDigits = 8 * kEpsilon;
/// In roundings. A row that is steered at a gap of its own width comes only so near to the exact line.
constexpr double kRoundingsInSlop = 16;
/// A row that would go past these is skipped, since it or its squares could overflow.
constexpr double kFarthestFloat = std::numeric_limits<float>::max() / 2;
constexpr double kFarthestDouble = 1e100;

using Row = SlidingRow;

/// One call.
class Pass {
 public:
  Pass(World& world, const Filter& filter, const MovingSet& rows, WallGrid* grid, WallList& found,
       MoveWorkspace& workspace, CrowdSlider::Hits& hits)
      : world_(world),
        filter_(filter),
        rows_(rows),
        caster_(world, filter, grid, found),
        margin_(grid != nullptr ? grid->layout().margin : 0),
        workspace_(workspace),
        hits_(hits),
        rounding_{holdsFloats(set_.x) ? kFloatRounding : 0, holdsFloats(set_.y) ? kFloatRounding : 0},
        hasFloats_(holdsFloats(set_.x) || holdsFloats(set_.y)),
        hasSoundLayers_(set_.hasSoundLayers()),
        uniformLayers_(set_.hasUniformLayers() ? std::optional(set_.layersOf(0)) : std::nullopt) {}

  [[gnu::noinline]] void slide(int index, const BoundingPlanes* planes) {
    Row row{{rows_.shapeOf(index)}, set_.positionOf(index), {rows_.vx[index], rows_.vy[index]}};
    if (!set_.round) row.toCentre = Vec2{set_.width[index], set_.height[index]} / 2;
    const auto sizeOf = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
    const double extent = row.shape.extent();
    const double reach = sizeOf(row.position) + sizeOf(row.velocity) * rows_.dt +
                         2 * (sizeOf(row.toCentre) + row.shape.radius);
    const bool isInRange = reach <= (hasFloats_ ? kFarthestFloat : kFarthestDouble);
    if ((!(hasSoundLayers_ && row.shape.radius >= 0) && !set_.isUsable(index)) || !isInRange) {
      ++hits_.skipped;
      return;
    }
    row.layers = uniformLayers_ ? *uniformLayers_ : set_.layersOf(index);
    const double deepest = deepestFor(row);
    row.rounding =
        (largestPart(row.position) + 2 * extent) * (hasFloats_ ? kFewFloatDigits : kFewDoubleDigits);
    row.crack = moverSlop({reach, extent});
    row.slop = lesser(kRoundingsInSlop * row.rounding + row.crack, deepest);
    // The planes hold for a row that stays within the margin of its cell.
    const bool staysNear = length(row.velocity) * rows_.dt + extent < margin_;
    const auto slid = row.rounding < deepest && reach * kFewDoubleDigits < deepest
                          ? slideOnWalls(row, rows_.dt, staysNear ? planes : nullptr, caster_)
                          : std::nullopt;
    if (!slid) return slideAsShape(index, row);
    finish(index, *slid, rounded(slid->position, slid->velocity - row.velocity));
  }

 private:
  /// How deep a row may be left by its slop, or by rounding.
  static double deepestFor(const Row& row) { return 2 * kDeepestShare * row.shape.thickness(); }

  /// A position as the columns can hold it. Where it must be rounded, it goes the way of `away`, so that a
  /// row which has slid along a wall is not left a hair inside it.
  [[nodiscard]] [[gnu::always_inline]] Vec2 rounded(Vec2 position, Vec2 away) const {
    const auto nearest = [&](F64x2 exact) {
      return rounding_ != 0 ? widen(__builtin_convertvector(exact, F32x2)) : exact;
    };
    const F64x2 exact{position.x, position.y};
    const F64x2 toward{away.x, away.y};
    const F64x2 nudge = __builtin_elementwise_copysign(exact * rounding_, toward);
    const F64x2 result = nearest((nearest(exact) - exact) * toward < 0 ? exact + nudge : exact);
    return {result[0], result[1]};
  }

  [[gnu::always_inline]] void finish(int index, const ShapeSlide& slid, Vec2 position) {
    set_.x.set(index, position.x);
    set_.y.set(index, position.y);
    if (slid.crushed) hits_.crushed.push(set_.numberOf(index));
    if (slid.id == 0) return;
    rows_.vx.set(index, slid.velocity.x);
    rows_.vy.set(index, slid.velocity.y);
    hits_.index.push(set_.numberOf(index));
    hits_.id.push(slid.id);
    hits_.normalX.push(slid.normal.x);
    hits_.normalY.push(slid.normal.y);
  }

  ShapeSlide slideFrom(Vec2 position, const Row& row, Vec2 velocity, double dt) {
    const Shape shape =
        set_.round ? Shape::circle(position, row.shape.radius) : Shape::rectangle(position, row.toCentre * 2);
    return slideShape(world_, filter_.narrowedTo(row.layers), shape, velocity, dt, workspace_);
  }

  [[gnu::noinline]] void slideAsShape(int index, const Row& row) {
    const auto inputOf = [](const Row& of) {
      return std::tie(of.position, of.velocity, of.toCentre, of.shape.radius, of.layers);
    };
    // A pool often parks its spare rows on one spot, such as a corner of the map, and they share one answer.
    if (!lastRow_ || inputOf(*lastRow_) != inputOf(row)) {
      lastRow_ = row;
      lastSlide_ = slideFrom(row.position, row, row.velocity, rows_.dt);
      lastSlide_.position = restingPosition(row, lastSlide_);
    }
    finish(index, lastSlide_, lastSlide_.position);
  }

  /// Where a row whose rounding may matter ends: a float can be coarser than a small shape far from the
  /// origin, and a point has no size at all. It goes to the first of the floats about it that it can move to.
  Vec2 restingPosition(const Row& row, const ShapeSlide& slid) {
    const double deepest = deepestFor(row);
    const auto canGoTo = [&](Vec2 position) {
      const Vec2 way = position - slid.position;
      if (largestPart(way) <= deepest) return true;
      const ShapeSlide last = slideFrom(slid.position, row, way, 1);
      return last.id == 0 || distance(last.position, position) < deepest;
    };
    for (const Vec2 away :
         {slid.velocity - row.velocity, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
      const Vec2 position = rounded(slid.position, away);
      if (canGoTo(position)) return position;
    }
    // A narrow wedge may hold none of those, so the row backs out of it by doubling steps.
    const Vec2 back = row.position - slid.position;
    double share = greater(row.rounding / largestPart(back), kFloatRounding);
    while (share < 1) {
      const Vec2 position = rounded(slid.position + back * share, back);
      if (canGoTo(position)) return position;
      share *= 2;
    }
    return row.position;
  }

  World& world_;
  const Filter& filter_;
  MovingSet rows_;
  const Set& set_ = rows_.set;
  WallCaster caster_;
  double margin_;
  MoveWorkspace& workspace_;
  CrowdSlider::Hits& hits_;
  /// For x and y, kFloatRounding or 0.
  F64x2 rounding_;
  bool hasFloats_;
  bool hasSoundLayers_;
  std::optional<Layers> uniformLayers_;
  std::optional<Row> lastRow_;
  ShapeSlide lastSlide_;
};

}  // namespace

const CrowdSlider::Hits& CrowdSlider::slide(World& world, WallGrids& grids, const Filter& filter,
                                            const MovingSet& rows, MoveWorkspace& workspace) {
  for (auto* integers : {&hits_.index, &hits_.id, &hits_.crushed}) integers->clear();
  for (auto* numbers : {&hits_.normalX, &hits_.normalY}) numbers->clear();
  hits_.skipped = 0;
  if (rows.set.count == 0) return hits_;

  Filter solids = filter;
  solids.oneWay = false;
  WallGrid* grid = grids.gridFor(world, solids, rows);
  Pass pass(world, solids, rows, grid, found_, workspace, hits_);
  int count = rows.set.count;
  std::int32_t* left = left_.renew(count + 4);
  const BoundingPlanes** planes = planes_.renew(count);
  if (grid != nullptr) {
    count = moveFreeRows(rows, *grid, left, planes);
  } else {
    std::iota(left, left + count, 0);
    std::fill_n(planes, count, nullptr);
  }
  for (int k = 0; k < count; ++k) pass.slide(left[k], planes[k]);
  return hits_;
}

}  // namespace gamemath
