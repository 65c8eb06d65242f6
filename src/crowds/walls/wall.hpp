#pragma once

#include "collision/region.hpp"
#include "world/search.hpp"

namespace gamemath {

/// One convex piece of any surface, as a ring of sides and a radius.
///
/// Every ring has a side that faces each way along each axis, if only one of no length. Then growing it by
/// an upright box only moves its sides, so one ring serves circles and rectangles of every size.
struct Wall {
  struct Side {
    /// From the wall's origin. It ends where the next begins.
    Vec2 from;
    Vec2 normal;

    friend bool operator==(const Side&, const Side&) = default;
  };

  Vec2 origin;
  /// From the origin.
  Aabb bounds;
  double radius;
  Layers layers;
  int id;
  int firstSide;
  int sideCount;
};

/// Walls, and their sides. Equal shapes that follow each other, as tiles do, share a ring.
struct WallList {
  Buffer<Wall> walls;
  Buffer<Wall::Side> sides;

  void clear() {
    walls.clear();
    sides.clear();
  }
  /// Adds those pieces of a surface that a box may meet as it moves by `delta`.
  void add(const Surface& surface, Layers layers, const Aabb& box, Vec2 delta = {});
};

/// An upright box about a centre, grown by a radius.
struct RowShape {
  Vec2 half;
  double radius = 0;

  [[nodiscard]] double extent() const { return largestPart(half) + radius; }
};

/// The places of a row's centre at which it overlaps a wall: their Minkowski difference, which is never
/// built. Points are relative to the wall's origin.
class GrownWall {
 public:
  struct Gap {
    /// Negative inside. It may fall short if it is more than was asked about, or beside a sharp corner.
    double width;
    Vec2 normal;
    /// The nearest side, or the one that begins at the nearest corner.
    int side;
    bool onArc = false;
  };

  struct Entry {
    enum class Place : std::uint8_t { Side, Arc, SharpCorner };

    /// The fraction of the move.
    double t = kInfinity;
    Vec2 normal;
    Place place = Place::Side;
  };

  GrownWall(const WallList& list, const Wall& wall, const RowShape& row)
      : sides_(&list.sides[wall.firstSide]),
        count_(wall.sideCount),
        half_(row.half),
        radius_(wall.radius + row.radius) {}

  [[nodiscard]] [[gnu::always_inline]] Gap gapAt(Vec2 point, double farthest) const {
    // In lanes, where a choice between doubles needs no branch.
    F64x2 highest = splat(-kInfinity);
    int side = 0;
    for (int k = 0; k < count_; ++k) {
      const double height = heightOver(k, point);
      side += (k - side) & -int(height > highest[0]);
      highest = greater(highest, splat(height));
    }
    const Gap gap{highest[0] - radius_, sides_[side].normal, side};
    return gap.width > farthest || highest[0] <= 0 || radius_ == 0 ? gap : nearestFrom(side, point);
  }

  /// Where a move that closes on the wall meets it, unless its line would get no deeper than `slop`.
  [[nodiscard]] Entry entry(Vec2 point, Vec2 way, const Gap& gap, double slop) const;

 private:
  [[nodiscard]] double heightOver(int side, Vec2 point) const {
    const auto normal = load<F64x2>(&sides_[side].normal);
    const F64x2 parts = normal * (F64x2{point.x, point.y} - load<F64x2>(&sides_[side].from)) -
                        magnitude(normal) * F64x2{half_.x, half_.y};
    return parts[0] + parts[1];
  }
  [[nodiscard]] int before(int side) const { return (side == 0 ? count_ : side) - 1; }
  [[nodiscard]] int after(int side) const { return side + 1 == count_ ? 0 : side + 1; }
  [[nodiscard]] Vec2 startOf(int side) const;
  [[nodiscard]] bool isBeside(int side, Vec2 point, double inset) const;
  [[nodiscard]] Gap nearestFrom(int side, Vec2 point) const;

  const Wall::Side* sides_;
  int count_;
  Vec2 half_;
  double radius_;
};

}  // namespace gamemath
