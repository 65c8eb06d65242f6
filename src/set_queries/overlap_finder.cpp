// A scan picks out the rows near the shape. Each of those then gets a signed gap to the shape, in floats,
// four rows at a time. A gap that is clearly negative is a hit and one that is clearly positive a miss, so
// only the rows that graze the rim go to `intersects`, which is a hundred times slower. A turned row is seen
// as the circle round it, which must then be wholly inside the shape for a hit.
//
//              miss    . - - - - - - - .
//                     :  .-----------.  :  <- within rounding of the rim: `intersects` decides
//                     :  |    hit    |  :
//                     :  '-----------'  :
//                      ' - - - - - - - '

#include "set_queries/overlap_finder.hpp"

#include "collision/contact.hpp"
#include "shapes/row_shapes.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// With more corners than this, a concave polygon's own tree of pieces is faster than a walk round it.
constexpr int kLongestWalk = 256;

/// A box round a core and its radius, turned along the core's longest edge.
RowScan::Box boxAround(const Buffer<Vec2>& core, Vec2 origin, double radius) {
  Vec2 longest;
  for (int k = 0, before = core.size() - 1; k < core.size(); before = k++) {
    if (distanceSq(core[before], core[k]) > lengthSq(longest)) longest = core[k] - core[before];
  }
  const double size = length(longest);
  const Vec2 turn = size > kLeastFloatLength ? longest / size : Vec2{1, 0};
  Aabb box;
  for (const Vec2 corner : core) box.include(unrotate(corner, turn));
  return {origin + rotate(box.centre(), turn), turn, box.grown(radius).size() / 2};
}

F32x2 rounded(Vec2 point) { return F32x2{static_cast<float>(point.x), static_cast<float>(point.y)}; }

}  // namespace

template <class Area, class GapOf>
void OverlapFinder::collect(const Set& source, const Shape& shape, const Area& area, GapOf gapOf) {
  const Set set = bounds_;  // A copy cannot be changed by the stores below, so it stays in registers.
  const bool turned = source.isTurned();
  const Vec2 origin = floatOriginNear(area.centre);
  const RoundingError rounding = shape.roundingError();
  const double extent = 2 * rounding.extent + distance(origin, area.centre);
  // With NaN for an error, every row is in doubt.
  const auto shapeError = static_cast<float>(
      extent < kGreatestFloatLength ? extent * kFloatError + rounding.margin() + kLeastFloatLength : NAN);
  std::int32_t* out = found_.renew(set.count + 4);
  for (int first = 0; first < set.count; first += RowScan::kBlock) {
    const auto rows = scan_.near(area, first, std::min(first + RowScan::kBlock, set.count));
    for (int k = 0, size = static_cast<int>(rows.size()); k < size; k += 4) {
      const RowQuad quad = RowQuad::of(set, &rows[k], origin);
      const F32x4 lengths = magnitude(quad.x) + magnitude(quad.y) + quad.halfWidth + quad.halfHeight;
      const F32x4 error = lengths * kFloatError + shapeError;
      F32x4 gap = gapOf(quad);
      if (turned) gap = gap > 0 ? gap : lesser(gap + 2 * quad.halfWidth, F32x4{});
      const unsigned lanes = (1U << std::min(size - k, 4)) - 1;
      const unsigned sure = laneBits((magnitude(gap) > error) & (lengths < kGreatestFloatLength));
      unsigned hits = lanes & sure & laneBits(gap < 0);
      for (unsigned doubts = lanes & ~sure; doubts != 0; doubts &= doubts - 1) {
        const int lane = std::countr_zero(doubts);
        if (intersects(shapeOf(source, rows[k + lane]), shape)) hits |= 1U << lane;
      }
      out += storePacked(out, load<I32x4>(&rows[k]), hits);
    }
  }
  found_.resize(out - found_.data());
}

void OverlapFinder::traceCore(const Shape& shape) {
  core_.clear();
  switch (shape.kind) {
    case Shape::Kind::Circle:
      return core_.push({});
    case Shape::Kind::Capsule:
      return core_.append(std::array{Vec2{}, shape.size});
    case Shape::Kind::Rectangle:
      return core_.append(std::array{Vec2{}, Vec2{shape.size.x, 0}, shape.size, Vec2{0, shape.size.y}});
    case Shape::Kind::Box:
      for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        core_.push(rotate({side.x * shape.size.x / 2, side.y * shape.size.y / 2}, shape.turn));
      return;
    case Shape::Kind::Polygon:
      for (const Vec2 point :
           std::span(shape.polygon->outline.in(shape.polygon), shape.polygon->outline.count))
        core_.push(rotate(point - shape.polygon->anchor, shape.turn));
      return;
  }
}

void OverlapFinder::sortByListing(const Set& set) {
  if (std::ranges::is_sorted(found_, {}, [&](int row) { return set.listing[row]; })) return;
  std::uint64_t* keys = keys_.renew(found_.size());
  for (int k = 0; k < found_.size(); ++k) keys[k] = std::uint64_t(set.listing[found_[k]]) << 32 | found_[k];
  radixSort({keys, keys_.end()}, 32, std::bit_width(static_cast<unsigned>(set.count)), scratch_);
  for (int k = 0; k < found_.size(); ++k) found_[k] = static_cast<std::int32_t>(keys[k]);
}

const Buffer<std::int32_t>& OverlapFinder::find(const Set& set, const Shape& shape, std::uint32_t mask) {
  bounds_ = circles_.circlesAround(set);
  scan_.start(bounds_, mask);
  traceCore(shape);
  const RowScan::Box box = boxAround(core_, shape.origin(), shape.radius);
  const Vec2 shift = shape.origin() - floatOriginNear(box.centre);
  const auto radius = static_cast<float>(shape.radius);
  if (shape.isAxisAligned()) {
    const F32x2 centre = rounded(shift + shape.size / 2);
    const F32x2 half = magnitude(rounded(shape.size / 2));
    const row_gaps::AxisAlignedGap gap{centre[0], centre[1], half[0], half[1], radius, bounds_.round};
    if (shape.kind == Shape::Kind::Circle)
      collect(set, shape, RowScan::Disc{box.centre, shape.radius}, gap);
    else
      collect(set, shape, box, gap);
  } else if (shape.kind == Shape::Kind::Capsule) {
    collect(set, shape, box,
            row_gaps::CapsuleGap{{rounded(shift), rounded(shift + shape.size)}, radius, bounds_.round});
  } else if (shape.isConcave() && core_.size() > kLongestWalk) {
    collect(set, shape, box, [](const RowQuad&) { return F32x4{}; });
  } else {
    edges_.clear();
    for (int k = 0, before = core_.size() - 1; k < core_.size(); before = k++)
      edges_.push({rounded(shift + core_[before]), rounded(shift + core_[k])});
    collect(set, shape, box, row_gaps::RingGap{{edges_.begin(), edges_.end()}, radius, bounds_.round});
  }
  if (set.listing != nullptr) sortByListing(set);
  for (std::int32_t& row : found_) row = set.numberOf(row);
  return found_;
}

}  // namespace gamemath
