// TileWalk for a batch, cut down to the usual ray: one that starts on the map, and whose first occupied cell
// is a solid tile that it plainly hits. Most of such a ray's time goes before and after the walk, so those
// parts are done for several rays at once:
//
//   plan      four at a time, in floats: which lines it crosses, and its run of cells in the first
//   walk      one at a time, on bits: its first occupied cell
//   confirm   two at a time, in doubles: the exact hit on that cell
//
// The floats only choose the cell, and the runs are wide enough for their rounding. A ray that merely grazes
// the cell fails the last step, and is left to TileWalk.
#include "tiles/clean_rays.hpp"

#include "math/scalar.hpp"
#include "support/held.hpp"

namespace gamemath {
namespace {

constexpr int kMiss = -1;
constexpr int kDoubt = -2;
/// Past this, TileWalk's use of the pyramid gains more than its slower start loses.
constexpr int kMostLines = 64;

// The margin, in cells, has a share of the coordinates for their rounding as floats, and a share of the ray's
// length for that of the steps from line to line.
constexpr float kCoordinateShare = 0x1p-21F;
constexpr float kLengthShare = kMostLines * 0x1p-23F;
constexpr float kNarrowestMargin = 0x1p-14F;
constexpr float kWidestMargin = 0x1p-4F;
/// The margin must also hold the far smaller one of the exact hit.
constexpr double kWidestExactMargin = kNarrowestMargin / 4;

/// More than the rounding of a tile and of a ray that starts on its map.
double exactMarginOf(const TileMap& map, Vec2 origin) { return 2 * map.roundingError(origin).margin(); }

/// Adding this to a float leaves the nearest whole number in the low bits of the sum.
constexpr float kCellBias = 0x1.8p23F;
constexpr auto kCellBiasBits = std::bit_cast<std::int32_t>(kCellBias);
/// That works up to here.
constexpr int kLastFloatCell = (1 << 22) - 1;

/// Whether floats keep all their digits when they are scaled by this many cells a unit.
inline bool isFloatScale(double cellsPerUnit) { return cellsPerUnit >= 1e-30 && cellsPerUnit <= 1e30; }

/// Two rays, and a tile's box for each, along one axis.
struct RaysOnAxis {
  F64x2 from;
  F64x2 delta;
  F64x2 min;
  F64x2 max;
};

/// Where two rays hit their boxes. The rest of a lane means nothing unless it is `clean`.
struct CleanHits {
  I64x2 clean;
  F64x2 t;
  F64x2 normalX;
  F64x2 normalY;
};

/// A hit on a tile is clean if it is more than `margin` from every corner and from the ray's start, or if the
/// ray starts so deep inside. No tile that the ray comes to later can tie with such a hit.
///
/// This is `cast` with the doubtful cases left out, in the same arithmetic, so the two give the same bits.
[[gnu::always_inline]] inline CleanHits cleanHits(const RaysOnAxis& x, const RaysOnAxis& y, F64x2 margin) {
  constexpr F64x2 kZero{};
  const F64x2 travel = squareRoot(x.delta * x.delta + y.delta * y.delta);
  struct Approach {
    /// Of the start, in the box's shadow; negative outside it.
    F64x2 depth;
    /// Positive if the start is nearer to `max`.
    F64x2 lean;
    /// How far it goes to the side that it comes to first.
    F64x2 distance;
  };
  const auto approachOn = [&](const RaysOnAxis& axis) {
    const F64x2 back = axis.from - axis.min;
    const F64x2 forward = axis.max - axis.from;
    const F64x2 side = axis.delta > kZero ? axis.min : axis.max;
    const F64x2 distance = (side - axis.from) / (axis.delta / travel);
    return Approach{lesser(forward, back), back - forward, axis.delta == kZero ? kZero : distance};
  };
  const Approach onX = approachOn(x);
  const Approach onY = approachOn(y);

  const I64x2 inside = lesser(onX.depth, onY.depth) > margin;
  const I64x2 alongX = inside ? onX.depth <= onY.depth : onX.distance > onY.distance;
  const F64x2 t = inside ? kZero : greater(onX.distance, onY.distance) / travel;
  const F64x2 atX = x.from + x.delta * t;
  const F64x2 atY = y.from + y.delta * t;
  const F64x2 clearance = alongX ? lesser(-onX.depth, lesser(atY - y.min, y.max - atY))
                                 : lesser(-onY.depth, lesser(atX - x.min, x.max - atX));
  const F64x2 outward = inside ? (alongX ? onX.lean : onY.lean) : -(alongX ? x.delta : y.delta);
  const F64x2 normal = __builtin_elementwise_copysign(splat(1.0), outward);
  // In the very middle of a box, the normal is settled by the order of shapes.
  const I64x2 clean = inside ? outward != kZero : (t > kZero) & (t <= 1) & (clearance > margin);
  return {clean, t, alongX ? normal : kZero, alongX ? kZero : normal};
}

/// For a whole number.
I32x4 integersOf(F32x4 whole) { return std::bit_cast<I32x4>(whole + kCellBias) - kCellBiasBits; }
F32x4 floorOf(F32x4 lanes) { return __builtin_elementwise_floor(lanes); }
F32x4 limited(F32x4 lanes, F32x4 most) { return lesser(greater(F32x4{}, lanes), most); }

/// Four rays in the map's cells.
struct FourRays {
  F32x4 x;
  F32x4 y;
  F32x4 dx;
  F32x4 dy;

  /// A ray misses a box if their shadows are apart on either axis, or across the ray.
  [[nodiscard]] I32x4 miss(F32x4 centreX, F32x4 centreY, F32x4 halfWidth, F32x4 halfHeight) const {
    const F32x4 toX = centreX - (x + dx * 0.5F);
    const F32x4 toY = centreY - (y + dy * 0.5F);
    return (magnitude(toX) - magnitude(dx) * 0.5F > halfWidth) |
           (magnitude(toY) - magnitude(dy) * 0.5F > halfHeight) |
           (magnitude(dx * toY - dy * toX) > magnitude(dx) * halfHeight + magnitude(dy) * halfWidth);
  }
};

}  // namespace

bool CleanRays::suits(const TileMap& map, Vec2 origin) {
  const Vec2 scale = map.tilesPerUnit();
  return (map.contents() & contents::kOverhang) == 0 && isFloatScale(scale.x) && isFloatScale(scale.y) &&
         std::max(map.columns(), map.rows()) <= kLastFloatCell &&
         exactMarginOf(map, origin) * largestPart(scale) < kWidestExactMargin &&
         largestPart(origin) * largestPart(scale) * kCoordinateShare < kWidestMargin;
}

CleanRays::CleanRays(const TileMap& map, Vec2 origin, int id, std::span<const Aabb> others)
    : map_(map), origin_(origin), id_(id) {
  assert(others.size() <= kMostOthers);
  // A ray that is answered here has no coordinate past this, in cells.
  constexpr double kFarthest = kWidestMargin / kCoordinateShare;
  const auto inCells = [&](Vec2 point) {
    const Vec2 local = point - origin;
    return Aabb{{}, {}}.grown(kFarthest).closestTo(
        {local.x * map.tilesPerUnit().x, local.y * map.tilesPerUnit().y});
  };
  for (const Aabb& other : others) {
    const Aabb box{inCells(other.min), inCells(other.max)};
    const Vec2 half = box.size() / 2;
    const double margin =
        2 * kWidestMargin + kCoordinateShare * 2 * (largestPart(box.centre()) + largestPart(half));
    others_[otherCount_++] = {float(box.centre().x), float(box.centre().y), float(half.x + margin),
                              float(half.y + margin)};
  }
}

void CleanRays::plan(const Ends& ends, int first, int count) {
  const Vec2 scale = map_.tilesPerUnit();
  const F32x4 scaleX = splat(float(scale.x));
  const F32x4 scaleY = splat(float(scale.y));
  const double originX = float(origin_.x);
  const double originY = float(origin_.y);
  const F32x4 leastMargin =
      splat(kNarrowestMargin + kCoordinateShare * float(largestPart(origin_) * largestPart(scale)));
  const F32x4 columns = splat(float(map_.columns()));
  const F32x4 rows = splat(float(map_.rows()));
  const I32x4 firstColumnBit = splat(map_.lines().startOf(true, 0));
  for (int ray = 0; ray < count; ray += 4) {
    const F32x4 x = ends.x1.offsetsAt(first + ray, originX) * scaleX;
    const F32x4 y = ends.y1.offsetsAt(first + ray, originY) * scaleY;
    const FourRays rays{x, y, ends.x2.offsetsAt(first + ray, originX) * scaleX - x,
                        ends.y2.offsetsAt(first + ray, originY) * scaleY - y};
    const F32x4 margin = leastMargin + (x + y) * (2 * kCoordinateShare) +
                         (magnitude(rays.dx) + magnitude(rays.dy)) * (kCoordinateShare + kLengthShare);
    I32x4 usual = (margin < kWidestMargin) & (lesser(lesser(x, y), lesser(columns - x, rows - y)) >= 0);
    for (const auto& box : std::span(others_).first(otherCount_))
      usual &= rays.miss(splat(box[0]), splat(box[1]), splat(box[2]), splat(box[3]));

    // From here on, u runs along the lines and v across them.
    const I32x4 steep = magnitude(rays.dy) > magnitude(rays.dx);
    const F32x4 u = steep ? y : x;
    const F32x4 v = steep ? x : y;
    const F32x4 du = steep ? rays.dy : rays.dx;
    const F32x4 dv = steep ? rays.dx : rays.dy;
    const F32x4 lineLength = steep ? rows : columns;
    const F32x4 lastLine = (steep ? columns : rows) - 1;
    const F32x4 onward = __builtin_elementwise_copysign(splat(1.0F), dv);
    const F32x4 firstLine = floorOf(limited(v - margin * onward, lastLine));
    const F32x4 endLine = floorOf(limited(v + dv + margin * onward, lastLine));

    // A level ray is tilted, by less than the margin, so that its slope is finite.
    const F32x4 step = du / greater(magnitude(dv), margin * 0.5F);
    const F32x4 firstCell = floorOf(u);
    const F32x4 middleOfFirst = firstCell + 0.5F;
    const F32x4 middle = (u - middleOfFirst) + (firstLine - v + 0.5F) * onward * step;
    const F32x4 half = magnitude(step) * (margin + margin + 0.5F) + margin;
    const F32x4 low = middle - half;
    const F32x4 high = middle + half;
    store(&run_[2 * ray], __builtin_shufflevector(low, high, 0, 4, 1, 5));
    store(&run_[2 * ray + 4], __builtin_shufflevector(low, high, 2, 6, 3, 7));
    store(&step_[ray], step);
    store(&lowest_[ray], floorOf(limited(lesser(u, u + du) - margin, lineLength - 1)) - firstCell);
    store(&highest_[ray], floorOf(limited(greater(u, u + du) + margin, lineLength - 1)) - firstCell);
    const I32x4 length = steep ? splat(map_.rows()) : splat(map_.columns());
    store(&firstBit_[ray],
          (steep & firstColumnBit) + integersOf(firstLine) * length + (usual & integersOf(firstCell)));
    store(&lineStride_[ray], onward < 0 ? -length : length);
    store(&lineCount_[ray], usual & integersOf(magnitude(endLine - firstLine) + 1));
  }
}

void CleanRays::walk(int count) {
  const TileLines::Bits bits = map_.lines().bits();
  const F32x4 bias = held(splat(kCellBias));
  const auto firstOccupied = [&](int ray) {
    auto run = load<F32x4>(&run_[2 * ray]);
    const F32x4 step = splat(step_[ray]);
    const F32x4 lowest = splat(lowest_[ray]);
    const F32x4 highest = splat(highest_[ray]);
    const int stride = lineStride_[ray];
    int start = firstBit_[ray] - kCellBiasBits;
    for (int lines = std::min(lineCount_[ray], kMostLines); lines > 0;
         --lines, run += step, start += stride) {
      const auto cells = std::bit_cast<I32x4>(lesser(greater(run, lowest), highest) + bias);
      const int length = cells[1] - cells[0] + 1;
      if (length > TileLines::kLongestRun) return kDoubt;
      if (const std::uint64_t occupied = bits.run(start + cells[0], length)) {
        // Either is as likely, so the nearest cell is chosen with no branch.
        const std::array nearest{std::countr_zero(occupied), 63 - std::countl_zero(occupied)};
        return start + cells[0] + nearest[std::signbit(step_[ray])];
      }
    }
    return between(lineCount_[ray], 1, kMostLines) ? kMiss : kDoubt;
  };
  for (int ray = 0; ray < count; ++ray) found_[ray] = firstOccupied(ray);
}

int CleanRays::confirm(const Ends& ends, int first, int count, const Answers& answers) {
  const Vec2 size = map_.tileSize();
  const F64x2 margin = splat(exactMarginOf(map_, origin_));
  const int cellCount = map_.columns() * map_.rows();
  const bool allSolid = (map_.contents() & contents::kAnything) == contents::kSolid;
  int left = 0;
  for (int ray = 0; ray < count; ray += 2) {
    const F64x2 found{double(found_[ray]), double(found_[ray + 1])};
    const I64x2 steep = found >= cellCount;
    const F64x2 bit = steep ? found - cellCount : found;
    const F64x2 lineLength = steep ? splat(double(map_.rows())) : splat(double(map_.columns()));
    const F64x2 line = __builtin_elementwise_floor(bit / lineLength);
    const F64x2 cell = bit - line * lineLength;
    const F64x2 column = steep ? line : cell;
    const F64x2 row = steep ? cell : line;

    const auto onAxis = [&](const Column& from, const Column& to, F64x2 min, double side) {
      const F64x2 start = from.pairAt(first + ray);
      return RaysOnAxis{start, to.pairAt(first + ray) - start, min, min + side};
    };
    const CleanHits hits = cleanHits(onAxis(ends.x1, ends.x2, origin_.x + column * size.x, size.x),
                                     onAxis(ends.y1, ends.y2, origin_.y + row * size.y, size.y), margin);
    I64x2 hit = hits.clean & (found >= 0);
    if (!allSolid) {
      for (int k = 0; k < 2; ++k) hit[k] &= -int(map_.isSolid(truncate(column[k]), truncate(row[k])));
    }
    store(answers.t + first + ray, hit ? hits.t : splat(kInfinity));
    store(answers.normalX + first + ray, hit ? hits.normalX : F64x2{});
    store(answers.normalY + first + ray, hit ? hits.normalY : F64x2{});
    const auto hitWords = std::bit_cast<I32x4>(hit);
    const auto answered = std::bit_cast<I32x4>(hit | (found == kMiss));
    for (int k = 0; k < 2; ++k) {
      answers.id[first + ray + k] = id_ | ~hitWords[2 * k];
      left_[left] = ray + k;
      left += 1 + answered[2 * k];
    }
  }
  return left;
}

std::span<const std::int32_t> CleanRays::cast(const Ends& ends, int first, int count,
                                              const Answers& answers) {
  assert(count <= kChunk && first % 4 == 0);
  plan(ends, first, count);
  walk(count);
  // An odd ray's partner is in the columns' padding.
  if (count % 2 != 0) found_[count] = kMiss;
  return std::span(left_).first(confirm(ends, first, count, answers));
}

}  // namespace gamemath
