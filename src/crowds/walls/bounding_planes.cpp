#include "crowds/walls/bounding_planes.hpp"

namespace gamemath {

BoundingPlanes BoundingPlanes::of(const WallList& list, std::span<const std::uint16_t> walls, Vec2 centre,
                                  Vec2 origin, double slack, double tolerance) {
  assert(walls.size() <= 64);
  BoundingPlanes result;
  std::uint64_t left = walls.size() < 64 ? (std::uint64_t{1} << walls.size()) - 1 : ~std::uint64_t{0};
  const auto firstOf = [&](std::uint64_t bits) -> const Wall& {
    return list.walls[walls[std::countr_zero(bits)]];
  };
  for (Plane& plane : result.planes) {
    if (left == 0) break;
    GrownWall::Gap nearest{kInfinity};
    const Wall* owner = &firstOf(left);
    for (std::uint64_t bits = left; bits != 0; bits &= bits - 1) {
      const Wall& wall = firstOf(bits);
      const GrownWall::Gap gap =
          GrownWall(list, wall, {{}, slack}).gapAt(centre - wall.origin, nearest.width);
      if (gap.width >= nearest.width) continue;
      nearest = gap;
      owner = &wall;
    }
    plane.normalX = truncate(nearest.normal.x / kNormalUnit);
    plane.normalY = truncate(nearest.normal.y / kNormalUnit);
    const Vec2 normal = Vec2{double(plane.normalX), double(plane.normalY)} * kNormalUnit;
    const auto reachOf = [&](const Wall& wall) {
      double reach = -kInfinity;
      for (int side = 0; side < wall.sideCount; ++side)
        reach = greater(reach, dot(list.sides[wall.firstSide + side].from, normal));
      return reach + dot(wall.origin - origin, normal) + wall.radius;
    };
    const double farthest = reachOf(*owner) + tolerance;
    double offset = -kInfinity;
    for (std::uint64_t bits = left; bits != 0; bits &= bits - 1) {
      const double reach = reachOf(firstOf(bits));
      if (reach > farthest) continue;
      offset = greater(offset, reach);
      left ^= bits & -bits;
    }
    plane.offset = static_cast<float>((offset + slack) / kNormalUnit);
  }
  return left == 0 ? result : closed();
}

}  // namespace gamemath
