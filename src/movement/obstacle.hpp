#pragma once

#include "movement/mover_shape.hpp"
#include "world/search.hpp"

namespace gamemath {

// A convex piece of a mover overlaps a convex piece of a surface exactly when the mover's position is inside
// one convex region, their Minkowski difference. An obstacle is that region, in the world's coordinates. So
// whatever its shape, a mover is a point among obstacles, each of which is built at most once a move.
//
//      mover     surface                      obstacle
//                                            .--------.
//       ( )      +------+       becomes      |        |    *  position
//                +------+                    '--------'

/// How a position stands to an obstacle.
struct Gap {
  enum class Place : std::uint8_t { Side, Arc, SharpCorner };

  /// Negative inside.
  double width = 0;
  /// Out of the obstacle. At a sharp corner it is that of either side.
  Vec2 normal;
  Place place = Place::Side;
};

class Obstacle {
 public:
  /// A side of the ring that, grown by the radius, is the obstacle. It may have no length.
  struct Edge {
    Vec2 from;
    Vec2 normal;
    double length;
    /// The point of the surface's core that the mover is against when it is at `from`.
    Vec2 onSurface;
    /// It comes from a side of the surface, and not from one of the mover.
    bool ofSurface;
    bool seam;

    [[nodiscard]] Vec2 along() const { return perp(normal); }
    [[nodiscard]] double heightOf(Vec2 point) const { return dot(point - from, normal); }
    [[nodiscard]] double offsetOf(Vec2 point) const { return dot(point - from, along()); }
  };

  /// A stretch of the rim that turns from one side to the next. If the obstacle is sharp, it is one point.
  struct Bend {
    Vec2 start;
    Vec2 end;
    /// The point of the surface that a mover at the end touches.
    Vec2 point;
  };

  /// The edges of a mover's obstacles.
  struct Store {
    Buffer<Edge> edges;
    Buffer<Corner> paddedCorners;
  };

  /// The piece of a shape that is convex as a whole.
  static constexpr int kWhole = -1;

  Obstacle(Store& store, const MoverShape& mover, int moverPiece, const Surface& surface, int piece,
           bool isStatic);

  /// Gives back the room of the edges, which must be the latest that were asked for.
  void forgetEdges();

  [[nodiscard]] const Surface& surface() const { return surface_; }
  [[nodiscard]] bool isStatic() const { return isStatic_; }
  [[nodiscard]] double slop() const { return slop_; }
  /// By how much a thin mover is padded.
  [[nodiscard]] double skin() const { return skin_; }
  [[nodiscard]] double radius() const { return radius_; }
  /// Holds every position that touches it.
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  [[nodiscard]] bool mayTouch(Vec2 position) const { return overlaps(bounds_, {position, position}); }
  /// They last until another obstacle builds its own.
  [[nodiscard]] std::span<const Edge> edges() const;

  [[nodiscard]] Gap gapAt(Vec2 position) const { return isBox_ ? gapToBox(position) : gapToRing(position); }
  /// How far a ray from outside goes before it is `depth` deep; infinity if it never is.
  [[nodiscard]] double entry(Vec2 from, Vec2 direction, double depth) const;
  /// How far a ray from inside goes before it is out.
  [[nodiscard]] double exit(Vec2 from, Vec2 direction) const;
  /// How far the obstacle reaches past a position along a unit direction.
  [[nodiscard]] double reachFrom(Vec2 position, Vec2 direction) const;

  /// Takes the rounding out of a position on a level or upright side.
  [[nodiscard]] Vec2 aligned(Vec2 position) const;
  /// Whether `intersects` may be true of a position that touches.
  [[nodiscard]] bool overlapsByRounding(Vec2 position, const Gap& gap) const;
  /// The point of the surface that a mover on the rim touches.
  [[nodiscard]] Vec2 pointAt(Vec2 position, Vec2 normal) const;
  /// Whether a part of the rim with this normal comes from the outline of the surface, and not from one of
  /// its corners or inner seams.
  [[nodiscard]] bool isOutline(Vec2 normal) const;
  /// Where the rim's normal turns from `from` toward `goal`. It ends at the next side, or at `goal`.
  [[nodiscard]] Bend nextBend(Vec2 from, Vec2 goal) const;

  /// An order that settles ties, whatever order the indexes gave.
  friend bool precedes(const Obstacle& a, const Obstacle& b);

 private:
  void buildEdges() const;
  [[nodiscard]] Gap gapToBox(Vec2 position) const;
  [[nodiscard]] Gap gapToRing(Vec2 position) const;
  [[nodiscard]] double entryToBox(Vec2 from, Vec2 direction, double grown) const;
  [[nodiscard]] double entryToSharpRing(Vec2 from, Vec2 direction, double grown) const;
  [[nodiscard]] double entryToRoundRing(Vec2 from, Vec2 direction, double grown) const;

  Aabb bounds_;
  /// The ring, if it is an axis-aligned box. Then the common queries need no edges.
  Aabb box_;
  double radius_;
  double slop_;
  double skin_ = 0;
  Store* store_;
  const MoverShape* mover_;
  int moverPiece_;
  int piece_;
  mutable int firstEdge_ = 0;
  mutable int edgeCount_ = 0;
  bool isBox_;
  bool isStatic_;
  Surface surface_;
};

}  // namespace gamemath
