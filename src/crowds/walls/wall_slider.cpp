// A row is a point among grown walls, and keeps the mover's rule: a wall blocks a line only if that would get
// deeper than the slop. So seams between tiles, chunks and bodies need no care, and nothing is merged.
//
// Each leg takes the first hit among all walls, with ties settled by the hits themselves. So it does not
// matter which other walls are listed, or whether a cell of the grid or a search of the world listed them.
#include "crowds/walls/wall_slider.hpp"

namespace gamemath {
namespace {

using Place = GrownWall::Entry::Place;

constexpr int kMostLegs = 6;
/// A way that crosses more cells than this is quicker to search.
constexpr int kMostStretches = 24;
/// Two normals this opposite may be the sides of a gap that just lets the row through.
constexpr double kPinchCosine = -0.99;

Vec2 along(Vec2 v, Vec2 normal) { return perp(normal) * cross(normal, v); }

}  // namespace

[[gnu::always_inline]] inline void WallSlider::meet(const Row& row, const WallList& list, const Wall& wall,
                                                    Leg& leg) const {
  const Vec2 point = leg.from - wall.origin;
  const auto lanes = [](Vec2 v) { return std::bit_cast<F64x2>(v); };
  const I64x2 isApart = (lanes(point) + lanes(leg.swept.min) > lanes(wall.bounds.max)) |
                        (lanes(point) + lanes(leg.swept.max) < lanes(wall.bounds.min));
  if (laneBits(std::bit_cast<I32x4>(isApart)) != 0) return;
  const GrownWall grown(list, wall, row.shape);
  const GrownWall::Gap gap = grown.gapAt(point, leg.reach);
  const bool overlaps = gap.width < -row.slop;
  const double closing = -dot(gap.normal, leg.way);
  // A wall is convex, so it is all behind the plane of its nearest point.
  if (!overlaps && (closing < gap.width - row.rounding || closing <= kLeastTurn * leg.reach)) return;
  if (!canMeet({row.layers.layer, row.layers.mask & filter_.mask}, wall.layers) || filter_.ignores(wall.id))
    return;
  if (overlaps) {
    if (std::tuple(-gap.width, -gap.normal.y, -gap.normal.x) >
        std::tuple(leg.depth, -leg.wayOut.y, -leg.wayOut.x)) {
      leg.depth = -gap.width;
      leg.wayOut = gap.normal;
    }
    return;
  }
  Hit hit{grown.entry(point, leg.way, gap, row.slop), wall.id};
  const double speed = -dot(hit.normal, leg.way);
  if (!(hit.t <= 1 && speed > 0)) return;
  // A corner may be the ghost of a seam in a flat wall, so a side that is met at the same place comes first.
  const double handicap = hit.place == Place::Side  ? 0
                          : hit.place == Place::Arc ? row.rounding
                                                    : 2 * row.slop;
  if (hit.t * speed <= row.rounding) hit.t = 0;
  hit.rank = hit.t + handicap / speed;
  const auto keyOf = [&](const Hit& of) {
    return std::tuple(dot(of.normal, leg.way), of.id, -std::abs(of.normal.x), of.normal.x, of.normal.y, of.t,
                      of.place);
  };
  if (hit.rank < leg.hit.rank || (hit.rank == leg.hit.rank && keyOf(hit) < keyOf(leg.hit))) leg.hit = hit;
}

/// The way is cut into stretches, each within the margin of its first cell. False if one has no list.
[[gnu::always_inline]] inline bool WallSlider::castOnGrid(const Row& row, Leg& leg) {
  if (grid_ == nullptr) return false;
  const double room = grid_->layout().margin - row.shape.extent();
  const double travel = largestPart(leg.way);
  if (!(travel < kMostStretches * room)) return false;
  for (double start = 0;;) {
    const WallGrid::Cell cell = grid_->cellAt(leg.from + leg.way * start);
    if (cell.list == nullptr) return false;
    for (const int wall : cell.walls) meet(row, *cell.list, cell.list->walls[wall], leg);
    if (travel <= room) return true;
    start += room / travel;
    if (start >= 1 || leg.hit.rank < start || leg.depth > 0) return true;
  }
}

[[gnu::noinline]] WallSlider::Leg WallSlider::castInWorld(const Row& row, Leg leg) {
  const Aabb box =
      Aabb{leg.from - row.shape.half, leg.from + row.shape.half}.grown(row.shape.radius + row.slop);
  Search search(world_, filter_.narrowedTo(row.layers), Shape::rectangle(box), leg.way);
  while (const Body* body = search.nextBody()) {
    while (const Surface* surface = search.nextSurface()) {
      found_.clear();
      found_.add(*surface, body->layers, box, leg.way);
      for (const Wall& wall : found_.walls) meet(row, found_, wall, leg);
      if (leg.hit.rank < 1) search.limitTo(leg.hit.rank);
    }
  }
  return leg;
}

[[gnu::always_inline]] inline WallSlider::Leg WallSlider::cast(const Row& row, Vec2 position, Vec2 way) {
  const Aabb swept{lesser(way, Vec2{}) - row.shape.half, greater(way, Vec2{}) + row.shape.half};
  Leg leg{position + row.toCentre, way, std::abs(way.x) + std::abs(way.y) + row.rounding,
          swept.grown(row.shape.radius + row.slop + row.rounding)};
  if (!castOnGrid(row, leg)) leg = castInWorld(row, leg);
  return leg;
}

std::optional<ShapeSlide> WallSlider::slide(const Row& row, double dt) {
  ShapeSlide slid{row.position, row.velocity};
  // How the row came to where it is, and how many faces it has been turned along there.
  Vec2 arrival;
  Vec2 lastNormal;
  int turns = 0;
  for (int legs = 0; legs < kMostLegs; ++legs) {
    const Leg leg = cast(row, slid.position, slid.velocity * dt);
    if (leg.depth > 0) {
      // No way out is shorter than that of the deepest wall, so if it is clear, it is the way.
      const double thickness = row.shape.radius + lesser(row.shape.half.x, row.shape.half.y);
      if (legs > 0 || leg.depth >= thickness) return std::nullopt;
      slid.position = slid.position + leg.wayOut * leg.depth;
      continue;
    }
    const Hit& hit = leg.hit;
    if (hit.id == 0) {
      slid.position = slid.position + leg.way;
      return slid;
    }
    if (hit.place == Place::SharpCorner) return std::nullopt;
    if (turns == 0 || hit.t > 0) {
      turns = 0;
      arrival = slid.velocity;
      slid.position = slid.position + leg.way * hit.t;
      dt *= 1 - hit.t;
    } else if (dot(hit.normal, lastNormal) < kPinchCosine) {
      return std::nullopt;
    }
    // In a crease, each face turns the row into the other.
    const Vec2 turned = along(arrival, hit.normal);
    const bool goesOn = turns < 2 && dot(arrival, hit.normal) < 0 && dot(turned, row.velocity) > 0 &&
                        largestPart(turned) > kCosineSlack * largestPart(arrival);
    if (slid.id == 0) {
      slid.id = hit.id;
      slid.normal = withoutNegativeZero(hit.normal);
    }
    slid.velocity = goesOn ? withoutNegativeZero(turned) : Vec2{};
    if (!goesOn) return slid;
    lastNormal = hit.normal;
    ++turns;
  }
  return std::nullopt;
}

}  // namespace gamemath
