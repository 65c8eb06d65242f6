// Most rows of a crowd touch nothing, and most of the rest lean on a wall or two. So each row takes the first
// of three ways that can answer for it, on scenery of any kind:
//
//   1. It stays in front of the planes that bound the walls near its cell: moveFreeRows.
//   2. It meets sides and arcs plainly: WallSlider.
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

/// Few enough that the rows which are left are still in the cache.
constexpr int kRowsAtOnce = 256;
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

using Row = WallSlider::Row;

/// One call.
class Pass {
 public:
  Pass(World& world, const Filter& filter, const MovingSet& rows, WallSlider& slider,
       MoveWorkspace& workspace, CrowdSlider::Hits& hits)
      : world_(world),
        filter_(filter),
        rows_(rows),
        slider_(slider),
        workspace_(workspace),
        hits_(hits),
        rounding_{holdsFloats(set_.x) ? kFloatRounding : 0, holdsFloats(set_.y) ? kFloatRounding : 0},
        hasFloats_(holdsFloats(set_.x) || holdsFloats(set_.y)),
        uniformLayers_(set_.hasUniformLayers() ? std::optional(set_.layersOf(0)) : std::nullopt) {}

  [[gnu::always_inline]] void slide(int index) {
    Row row{set_.positionOf(index), {rows_.vx[index], rows_.vy[index]}, {}, rows_.shapeOf(index)};
    if (!set_.round) row.toCentre = Vec2{set_.width[index], set_.height[index]} / 2;
    const auto sizeOf = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
    const double reach = sizeOf(row.position) + sizeOf(row.velocity) * rows_.dt +
                         2 * (sizeOf(row.toCentre) + row.shape.radius);
    if ((!set_.isPlain(reach, row.shape.radius) && !set_.isUsable(index)) ||
        !(reach <= (hasFloats_ ? kFarthestFloat : kFarthestDouble))) {
      ++hits_.skipped;
      return;
    }
    row.layers = uniformLayers_ ? *uniformLayers_ : set_.layersOf(index);
    const double deepest = deepestFor(row);
    row.rounding = (largestPart(row.position) + 2 * row.shape.extent()) *
                   (hasFloats_ ? kFewFloatDigits : kFewDoubleDigits);
    row.slop = lesser(kRoundingsInSlop * row.rounding + moverSlop({reach, row.shape.extent()}), deepest);
    const auto slid = row.rounding < deepest && reach * kFewDoubleDigits < deepest
                          ? slider_.slide(row, rows_.dt)
                          : std::nullopt;
    if (!slid) return slideAsShape(index, row);
    finish(index, *slid, rounded(slid->position, slid->velocity - row.velocity));
  }

 private:
  /// How deep a row may be left by its slop, or by rounding.
  static double deepestFor(const Row& row) {
    return 2 * (row.shape.radius + lesser(row.shape.half.x, row.shape.half.y)) * kDeepestShare;
  }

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
  WallSlider& slider_;
  MoveWorkspace& workspace_;
  CrowdSlider::Hits& hits_;
  /// For x and y, kFloatRounding or 0.
  F64x2 rounding_;
  bool hasFloats_;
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
  WallSlider slider(world, solids, grid, found_);
  Pass pass(world, solids, rows, slider, workspace, hits_);
  std::array<std::int32_t, kRowsAtOnce + 4> left;
  for (int first = 0; first < rows.set.count; first += kRowsAtOnce) {
    int count = std::min(kRowsAtOnce, rows.set.count - first);
    if (grid != nullptr)
      count = moveFreeRows(rows, *grid, first, count, left.data());
    else
      std::iota(left.begin(), left.end(), first);
    for (const int row : std::span(left).first(count)) pass.slide(row);
  }
  return hits_;
}

}  // namespace gamemath
