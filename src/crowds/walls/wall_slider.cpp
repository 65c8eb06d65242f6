// A slide is a few straight legs, each along what the last one hit. Where a cell's bounding planes are its
// walls' own sides, they tell what a leg hits, to the bit, with no look at the walls. The WallCaster is asked
// wherever there is any doubt.
#include "crowds/walls/wall_slider.hpp"

namespace gamemath {
namespace {

constexpr int kMostLegs = 6;
/// Two normals this opposite may be the sides of a gap that just lets the row through.
constexpr double kPinchCosine = -0.99;

/// False if the leg comes near a plane anywhere but plainly on a side.
[[gnu::always_inline]] inline bool castOnPlanes(const SlidingRow& row, Vec2 centre, Vec2 way,
                                                const BoundingPlanes& planes, const WallCaster& caster,
                                                WallCaster::Hit& hit) {
  const F64x2 normalX = planes.normalX;
  const F64x2 normalY = planes.normalY;
  const Vec2 half = row.shape.half;
  const F64x2 height = normalX * centre.x + normalY * centre.y - planes.offset -
                       (magnitude(normalX) * half.x + magnitude(normalY) * half.y + row.shape.radius);
  const F64x2 closing = -(normalX * way.x + normalY * way.y);
  const double reach = std::abs(way.x) + std::abs(way.y);
  const I64x2 isNear = lesser(height, height - closing) <= 4 * row.slop;
  const I64x2 hits = isNear & (closing > kLeastTurn / 2 * reach);
  // A rectangle meets a slanted side with a corner.
  const F64x2 toCorner = magnitude(normalX) * half.y - magnitude(normalY) * half.x;
  const F64x2 start =
      normalX * centre.y - normalY * centre.x - (normalX * normalY < 0 ? -toCorner : toCorner);
  const F64x2 end = start + (normalX * way.y - normalY * way.x);
  const I64x2 isOnSide = (height >= -row.slop / 2) & (lesser(start, end) > planes.sideMin) &
                         (greater(start, end) < planes.sideMax);
  const I64x2 hitsPlainly = (closing > kRestingSlack * reach) & (height <= closing);
  if (pairBits((isNear & ~isOnSide) | (hits & ~hitsPlainly)) != 0) return false;
  if (pairBits(hits) == 0) return true;
  const F64x2 share = height / closing;
  const F64x2 t = hits ? (share * closing > row.rounding ? share : F64x2{}) : splat(kInfinity);
  if (t[0] == t[1] && closing[0] == closing[1]) return false;
  const int lane = int{t[1] < t[0]} | (int{t[1] == t[0]} & int{closing[1] > closing[0]});
  hit.t = lesser(t, __builtin_shufflevector(t, t, 1, 0))[0];
  hit.normal = {planes.normalX[lane], planes.normalY[lane]};
  hit.id = planes.ids[lane];
  return caster.sees(row.layers, hit.id, planes.layers[lane]);
}

}  // namespace

[[gnu::noinline]] std::optional<ShapeSlide> slideOnWalls(const SlidingRow& row, double dt,
                                                         const BoundingPlanes* planes, WallCaster& caster) {
  ShapeSlide slid{row.position, row.velocity};
  // How the row came to where it is, and how many faces it has been turned along there.
  Vec2 arrival;
  Vec2 lastNormal;
  int turns = 0;
  for (int legs = 0; legs < kMostLegs; ++legs) {
    const Vec2 centre = slid.position + row.toCentre;
    const Vec2 way = slid.velocity * dt;
    WallCaster::Hit hit;
    if (planes == nullptr || !castOnPlanes(row, centre, way, *planes, caster, hit)) {
      const WallCaster::Result result = caster.cast(row, centre, way);
      if (result.depth > 0) {
        // No way out is shorter than that of the deepest wall, so if it is clear, it is the way.
        if (legs > 0 || result.depth >= row.shape.thickness()) return std::nullopt;
        slid.position = slid.position + result.wayOut * result.depth;
        planes = nullptr;
        continue;
      }
      if (result.hit.place == GrownWall::Entry::Place::SharpCorner) return std::nullopt;
      hit = result.hit;
    }
    if (hit.id == 0) {
      slid.position = slid.position + way;
      return slid;
    }
    if (turns == 0 || hit.t > 0) {
      turns = 0;
      arrival = slid.velocity;
      slid.position = slid.position + way * hit.t;
      dt *= 1 - hit.t;
    } else if (dot(hit.normal, lastNormal) < kPinchCosine) {
      return std::nullopt;
    }
    // In a crease, each face turns the row into the other.
    const double speed = cross(hit.normal, arrival);
    const Vec2 turned = perp(hit.normal) * speed;
    const bool goesOn = turns < 2 && dot(arrival, hit.normal) < 0 && dot(turned, row.velocity) > 0 &&
                        speed * speed > kCosineSlack * kCosineSlack * lengthSq(arrival);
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
