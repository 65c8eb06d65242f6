// A row is a point among grown walls, and keeps the mover's rule: a corner blocks a line only if that would
// get deeper than the slop. So seams between tiles, chunks and bodies need no care, and nothing is merged.
//
// Ties are settled by the hits themselves. So it does not matter which other walls are listed, or whether a
// cell of the grid or a search of the world listed them.
#include "crowds/walls/wall_caster.hpp"

namespace gamemath {
namespace {

using Place = GrownWall::Entry::Place;

/// A way that crosses more cells than this is quicker to search.
constexpr int kMostStretches = 24;

}  // namespace

/// `soonest` is when the row comes to the wall's box. No hit ranks before that, so later walls can be
/// skipped.
[[gnu::noinline]] void WallCaster::meet(const Row& row, Vec2 centre, Vec2 way, const WallList& list,
                                        const Wall& wall, double soonest, Result& result) const {
  if (!sees(row.layers, wall.id, wall.layers)) return;
  const GrownWall grown(list, wall, row.shape);
  const double reach = std::abs(way.x) + std::abs(way.y);
  if (soonest == 0) {
    const GrownWall::Gap gap = grown.gapAt(centre, reach + row.rounding);
    if (gap.width < -row.slop) {
      if (std::tuple(-gap.width, -gap.normal.y, -gap.normal.x) >
          std::tuple(result.depth, -result.wayOut.y, -result.wayOut.x)) {
        result.depth = -gap.width;
        result.wayOut = gap.normal;
      }
      return;
    }
    // A wall is convex, so it is all behind the plane of its nearest point.
    const double closing = -dot(gap.normal, way);
    if (closing < gap.width - row.rounding || closing <= kLeastTurn * reach) return;
  }
  Hit hit{grown.entry(centre, way, row.slop, row.crack), wall.id};
  const double speed = -dot(hit.normal, way);
  if (!(hit.t <= 1 && speed > kLeastTurn * reach)) return;
  // A corner may be the ghost of a seam in a flat wall, so a side that is met at the same place comes first.
  const double handicap = hit.place == Place::Side  ? 0
                          : hit.place == Place::Arc ? row.rounding
                                                    : 2 * row.slop;
  if (hit.t * speed <= row.rounding) hit.t = 0;
  hit.rank = greater(hit.t + handicap / speed, soonest);
  const auto keyOf = [&](const Hit& of) {
    return std::tuple(dot(of.normal, way), of.id, -std::abs(of.normal.x), of.normal.x, of.normal.y, of.t,
                      of.place);
  };
  if (hit.rank < result.hit.rank || (hit.rank == result.hit.rank && keyOf(hit) < keyOf(result.hit)))
    result.hit = hit;
}

[[gnu::noinline]] WallCaster::Result WallCaster::cast(const Row& row, Vec2 centre, Vec2 way) {
  Result result;
  const auto lanes = [](Vec2 v) { return std::bit_cast<F64x2>(v); };
  const F64x2 padding = lanes(row.shape.half) + (row.shape.radius + 2 * (row.slop + row.rounding));
  // A finite stand-in for 1 / 0 keeps NaN out.
  const F64x2 rate = 1 / (magnitude(lanes(way)) < 1e-200 ? splat(1e-200) : lanes(way));
  const auto meetIfOnTheWay = [&](const WallList& list, const Wall& wall) __attribute__((always_inline)) {
    const F64x2 toMin = (lanes(wall.bounds.min) - (lanes(centre) + padding)) * rate;
    const F64x2 toMax = (lanes(wall.bounds.max) - (lanes(centre) - padding)) * rate;
    const F64x2 enters = greater(F64x2{}, lesser(toMin, toMax));
    const F64x2 leaves = lesser(greater(toMin, toMax), lesser(splat(result.hit.rank), splat(1.0)));
    const F64x2 soonest = greater(enters, __builtin_shufflevector(enters, enters, 1, 0));
    if (pairBits(soonest > leaves) == 0) meet(row, centre, way, list, wall, soonest[0], result);
  };

  // The way is cut into stretches, each within the margin of its first cell.
  const double room = grid_ != nullptr ? grid_->layout().margin - row.shape.extent() : 0;
  const double travel = largestPart(way);
  for (double start = 0; grid_ != nullptr && travel < kMostStretches * room;) {
    const WallGrid::Cell cell = grid_->cellAt(centre + way * start);
    if (cell.list == nullptr) break;
    for (const int wall : cell.walls) meetIfOnTheWay(*cell.list, cell.list->walls[wall]);
    start += room / travel;
    if (start >= 1 || result.hit.rank < start || result.depth > 0) return result;
  }

  const Aabb box = Aabb{centre - row.shape.half, centre + row.shape.half}.grown(row.shape.radius + row.slop);
  Search search(world_, filter_.narrowedTo(row.layers), Shape::rectangle(box), way);
  while (const Body* body = search.nextBody()) {
    while (const Surface* surface = search.nextSurface()) {
      found_.clear();
      found_.add(*surface, body->layers, box, way);
      for (const Wall& wall : found_.walls) meetIfOnTheWay(found_, wall);
      if (result.hit.rank < 1) search.limitTo(result.hit.rank);
    }
  }
  return result;
}

}  // namespace gamemath
