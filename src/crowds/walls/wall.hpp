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
  /// Half of its least width.
  [[nodiscard]] double thickness() const { return lesser(half.x, half.y) + radius; }
};

/// The places of a row's centre at which it overlaps a wall: their Minkowski difference, which is never
/// built.
class GrownWall {
 public:
  /// The points whose dot product with the normal is the offset.
  struct Plane {
    Vec2 normal;
    double offset;

    friend bool operator==(const Plane&, const Plane&) = default;
  };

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
      : wall_(wall),
        sides_(&list.sides[wall.firstSide]),
        count_(wall.sideCount),
        row_(row),
        radius_(wall.radius + row.radius) {}

  // These four are about the wall itself.

  [[nodiscard]] Plane planeOf(int side) const {
    return {sides_[side].normal, dot(sides_[side].normal, wall_.origin + sides_[side].from) + wall_.radius};
  }
  /// Where a side lies along its plane, as cross products with its normal.
  [[nodiscard]] Interval stretchOf(int side) const;
  [[nodiscard]] int sideToward(Vec2 direction) const;
  [[nodiscard]] double reachAlong(Vec2 direction) const;

  [[nodiscard]] [[gnu::always_inline]] Gap gapAt(Vec2 centre, double farthest) const {
    const Vec2 point = centre - wall_.origin;
    double highest = -kInfinity;
    int side = 0;
    for (int k = 0; k < count_; ++k) {
      const double height = heightOver(k, point);
      side += (k - side) & -int(height > highest);
      highest = greater(highest, height);
    }
    const Gap gap{highest - radius_, sides_[side].normal, side};
    return gap.width > farthest || highest <= 0 || radius_ == 0 ? gap : nearestFrom(side, point);
  }

  /// Where a move that closes on the wall meets it. A corner counts only if the line would get deeper than
  /// `slop`. No crack between two sides that is as narrow as `crack` lets a round row in.
  [[nodiscard]] Entry entry(Vec2 centre, Vec2 way, double slop, double crack) const;

 private:
  // Points are relative to the wall's origin.

  [[nodiscard]] double heightOver(int side, Vec2 point) const {
    const auto normal = load<F64x2>(&sides_[side].normal);
    const F64x2 parts = normal * (F64x2{point.x, point.y} - load<F64x2>(&sides_[side].from)) -
                        magnitude(normal) * F64x2{row_.half.x, row_.half.y};
    return parts[0] + parts[1];
  }
  [[nodiscard]] int before(int side) const { return (side == 0 ? count_ : side) - 1; }
  [[nodiscard]] int after(int side) const { return side + 1 == count_ ? 0 : side + 1; }
  [[nodiscard]] Vec2 startOf(int side) const;
  [[nodiscard]] bool isBeside(int side, Vec2 point, double inset) const;
  [[nodiscard]] Gap nearestFrom(int side, Vec2 point) const;

  const Wall& wall_;
  const Wall::Side* sides_;
  int count_;
  RowShape row_;
  double radius_;
};

}  // namespace gamemath
