#include "pairs/pair_scan.hpp"

#include "columns/row_quad.hpp"

namespace gamemath {
namespace {

constexpr int kBlock = 256;
static_assert(kBlock * kScansInSweep <= Candidates::kCapacity);

/// The circles round four rows, from an origin, with room for rounding.
struct Circles {
  F32x4 x, y, radius;
};

/// A box, by its axes and by the origin's place along them.
struct Area {
  int row;
  F32x4 cosine, sine, along, across, halfLength, halfWidth;

  [[nodiscard]] [[gnu::always_inline]] I32x4 lineMeets(const Circles& rows) const {
    return magnitude(rows.y * cosine - rows.x * sine + across) <= halfWidth + rows.radius;
  }
  [[nodiscard]] I32x4 meets(const Circles& rows) const {
    return lineMeets(rows) & (magnitude(rows.x * cosine + rows.y * sine + along) <= halfLength + rows.radius);
  }
};

Area areaOf(int row, const RoundedBox& box, Vec2 origin) {
  const Vec2 place = unrotate(origin - box.position - box.toCentre, box.turn);
  const double lengths = std::abs(place.x) + std::abs(place.y) + 2 * box.extent;
  const auto lanes = [](double value) { return splat(static_cast<float>(value)); };
  // What floats cannot hold meets every row.
  if (!(lengths < kGreatestFloatLength)) return {row, {}, {}, {}, {}, {}, {}};
  const double padding = box.radius + lengths * kFloatError + kLeastFloatLength;
  return {row,
          lanes(box.turn.x),
          lanes(box.turn.y),
          lanes(place.x),
          lanes(place.y),
          lanes(box.half.x + padding),
          lanes(box.half.y + padding)};
}

/// A row that is left out gets NaN, which meets nothing. Returns how many were skipped.
int fillBlock(const Set& source, int first, Vec2 origin, std::span<Circles> block) {
  const Set set = source;  // A copy cannot be changed by the stores below, so it stays in registers.
  const bool soundLayers = set.hasSoundLayers();
  int skipped = 0;
  for (int row = first; Circles& circles : block) {
    circles = {{}, {}, splat(NAN)};
    if (row >= set.count) continue;
    const auto [x, y, halfWidth, halfHeight] = RowQuad::at(set, row, origin);
    const F32x4 radius = set.round ? halfWidth : halfWidth + halfHeight;
    const F32x4 lengths = magnitude(x) + magnitude(y) + radius;
    const I32x4 inRange = lengths < kGreatestFloatLength;
    circles = {x, y, radius + lengths * kFloatError};
    if (laneBits(inRange & ~std::bit_cast<I32x4>(radius)) != kAllLaneBits || row + 4 > set.count ||
        !soundLayers) {
      const F32x4 bounded = inRange ? circles.radius : splat(INFINITY);
      circles = {inRange ? x : F32x4{}, inRange ? y : F32x4{},
                 source.usableAt(row, skipped) ? bounded : splat(NAN)};
    }
    row += 4;
  }
  return skipped;
}

/// Scans for up to kScansInSweep of the few, from `begin`. Returns how many of the many were skipped.
int scanFor(int begin, const PairRows& few, const PairRows& many, bool swapped, Candidates& candidates,
            PairList& pairs) {
  std::array<Area, kScansInSweep> areas;
  std::size_t areaCount = 0;
  Vec2 origin;
  for (int row = begin; row < std::min(begin + kScansInSweep, few.bounds.count); ++row) {
    if (!few.bounds.isUsable(row)) continue;
    RoundedBox room;
    const RoundedBox& box = few.boxOf(row, room);
    if (areaCount == 0 && largestPart(box.position) < kGreatestFloatLength)
      origin = floatOriginNear(box.position);
    areas[areaCount++] = areaOf(row, box, origin);
  }

  int skipped = 0;
  std::array<Circles, kBlock / 4> block;
  for (int first = 0; first < many.bounds.count; first += kBlock) {
    skipped += fillBlock(many.bounds, first, origin, block);
    int size = 0;
    for (std::size_t k = 0; k < areaCount; ++k) {
      const Area area = areas[k];
      for (int step = 0; step < kBlock / 4; step += 4) {
        const Circles* rows = &block[step];
        // Few rows are even near the box's line, so sixteen share one branch.
        if (laneBits(area.lineMeets(rows[0]) | area.lineMeets(rows[1]) | area.lineMeets(rows[2]) |
                     area.lineMeets(rows[3])) == 0)
          continue;
        for (int quad = 0; quad < 4; ++quad) {
          store(&candidates.source[size], splat(area.row));
          size += storePacked(&candidates.found[size], kLanes + (first + 4 * (step + quad)),
                              laneBits(area.meets(rows[quad])));
        }
      }
    }
    candidates.size = size;
    keepMeetingLayers(candidates, few.bounds, many.bounds);
    keepOtherGroups(candidates, few.bounds, many.bounds);
    keepOverlappingBoxes(candidates, few, many);
    const std::array sides{candidates.source.data(), candidates.found.data()};
    pairs.append(sides[swapped ? 1 : 0], sides[swapped ? 0 : 1], candidates.size);
  }
  return skipped;
}

}  // namespace

int scanPairs(const PairRows& a, const PairRows& b, Candidates& candidates, PairList& pairs) {
  const bool swapped = b.bounds.count < a.bounds.count;
  const PairRows& few = swapped ? b : a;
  const PairRows& many = swapped ? a : b;
  assert(many.bounds.listing == nullptr);
  int skipped = 0;
  for (int begin = 0; begin < std::max(few.bounds.count, 1); begin += kScansInSweep)
    skipped = scanFor(begin, few, many, swapped, candidates, pairs);
  return skipped + few.bounds.countSkipped();
}

}  // namespace gamemath
