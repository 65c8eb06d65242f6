#include "crowds/walls/bounding_planes.hpp"

namespace gamemath {
namespace {

/// Some of a cell's walls, as bits.
struct Group {
  const WallList& list;
  std::span<const std::uint16_t> walls;
  std::uint64_t bits;

  template <class Visit>
  void forEach(Visit visit) const {
    for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1)
      visit(list.walls[walls[std::countr_zero(rest)]], rest & -rest);
  }
};

struct Nearest {
  GrownWall::Gap gap{kInfinity};
  const Wall* wall = nullptr;
};

Nearest nearestTo(Vec2 point, const Group& group, double radius) {
  Nearest nearest;
  group.forEach([&](const Wall& wall, std::uint64_t) {
    const GrownWall::Gap gap = GrownWall(group.list, wall, {{}, radius}).gapAt(point, nearest.gap.width);
    if (nearest.wall == nullptr || gap.width < nearest.gap.width) nearest = {gap, &wall};
  });
  return nearest;
}

/// The stretch of a side's plane that it and the sides of the same body's next tiles cover. There is none if
/// any other wall of the group is not well behind it.
std::optional<Interval> stretchOf(const Nearest& nearest, const Group& group, double tolerance) {
  const GrownWall owner(group.list, *nearest.wall, {});
  const GrownWall::Plane plane = owner.planeOf(nearest.gap.side);
  Interval stretch = owner.stretchOf(nearest.gap.side);
  bool isAlone = !nearest.gap.onArc;
  for (bool grew = true; std::exchange(grew, false) && isAlone;) {
    group.forEach([&](const Wall& wall, std::uint64_t) {
      const GrownWall other(group.list, wall, {});
      const int side = other.sideToward(plane.normal);
      if (&wall == nearest.wall || other.reachAlong(plane.normal) < plane.offset - tolerance) return;
      isAlone &=
          wall.id == nearest.wall->id && other.planeOf(side) == plane && plane.normal.x * plane.normal.y == 0;
      const Interval more = other.stretchOf(side);
      const double crack = moverSlop({largestPart(wall.origin)}) / 2;
      if (more.min > stretch.max + crack || more.max < stretch.min - crack) return;
      grew |= more.min < stretch.min || more.max > stretch.max;
      stretch = {lesser(stretch.min, more.min), greater(stretch.max, more.max)};
    });
  }
  return isAlone ? std::optional(stretch) : std::nullopt;
}

}  // namespace

std::optional<BoundingPlanes> BoundingPlanes::of(const WallList& list, std::span<const std::uint16_t> walls,
                                                 const Aabb& cell, double tolerance) {
  assert(walls.size() <= 64);
  Group left{list, walls, walls.size() < 64 ? (std::uint64_t{1} << walls.size()) - 1 : ~std::uint64_t{0}};
  // From inside a wall, the nearest side may be a seam.
  Vec2 eye = cell.centre();
  for (int corner = 0; corner < 4 && nearestTo(eye, left, tolerance).gap.width < -tolerance; ++corner)
    eye = {corner % 2 == 0 ? cell.min.x : cell.max.x, corner < 2 ? cell.min.y : cell.max.y};

  BoundingPlanes planes;
  for (int lane = 0; lane < 2 && left.bits != 0; ++lane) {
    const Nearest nearest = nearestTo(eye, left, tolerance);
    const Vec2 normal = nearest.gap.normal;
    const GrownWall owner(list, *nearest.wall, {});
    const double farthest = owner.reachAlong(normal) + tolerance;
    Group behind{list, walls, 0};
    left.forEach([&](const Wall& wall, std::uint64_t bit) {
      if (GrownWall(list, wall, {}).reachAlong(normal) <= farthest) behind.bits |= bit;
    });
    left.bits ^= behind.bits;
    planes.normalX[lane] = normal.x;
    planes.normalY[lane] = normal.y;
    planes.offset[lane] = farthest;
    const std::optional<Interval> stretch = stretchOf(nearest, behind, tolerance);
    if (!stretch) continue;
    planes.offset[lane] = owner.planeOf(nearest.gap.side).offset;
    planes.sideMin[lane] = stretch->min + tolerance;
    planes.sideMax[lane] = stretch->max - tolerance;
    planes.ids[lane] = nearest.wall->id;
    planes.layers[lane] = nearest.wall->layers;
  }
  return left.bits == 0 ? std::optional(planes) : std::nullopt;
}

CoarsePlanes CoarsePlanes::of(const BoundingPlanes& exact, Vec2 pivot, Vec2 origin, double slack) {
  CoarsePlanes coarse;
  for (int lane = 0; lane < 2; ++lane) {
    const Vec2 normal{exact.normalX[lane], exact.normalY[lane]};
    Plane& plane = coarse.planes[lane];
    plane.normalX = truncate(normal.x / kNormalUnit);
    plane.normalY = truncate(normal.y / kNormalUnit);
    plane.offset = static_cast<float>(dot({double(plane.normalX), double(plane.normalY)}, pivot - origin) +
                                      (exact.offset[lane] - dot(normal, pivot) + slack) / kNormalUnit);
  }
  return coarse;
}

}  // namespace gamemath
