#pragma once

#include "movement/workspace.hpp"

namespace gamemath {

// A mover is a point among convex obstacles (see obstacle.hpp). It goes in straight lines, and at each stop
// it lists all that it touches. Two rules make seams, exact fits and creases need no cases of their own:
//
// - A direction is blocked by depth, not by angle: only if its line would get deeper into an obstacle than
//   rounding can explain. So the corner of the next floor tile does not stop a walker, and neither do the
//   two sides of a gap of exactly its size.
// - A side of an obstacle counts as a face only if the mover could move along it. Where two tiles meet, the
//   side of one runs into the other, so it is buried, and never gives a normal.
//
//             *------>      top of B: a face
//        -----+-------
//          A  :  B          side of B: buried in A

/// Which way is up, and what counts as a floor.
struct Footing {
  /// Unit length, or zero where nothing is up.
  Vec2 up{0, -1};
  /// The cosine of the steepest floor.
  double floorCosine = kCosineSlack;

  [[nodiscard]] bool isFloor(Vec2 normal) const { return dot(normal, up) >= floorCosine; }
  [[nodiscard]] Vec2 levelPartOf(Vec2 v) const { return v - up * dot(v, up); }
};

/// A shape on its way through a world, which must not change meanwhile. It holds the workspace until the
/// next one takes it.
class Mover {
 public:
  /// A place to come back to.
  struct Mark {
    Vec2 position;
    int stops = 0;
  };

  /// `range` is a guess at how far it will go. Where nothing is up, there are no one-way surfaces.
  Mover(MoveWorkspace& workspace, World& world, Filter filter, const Shape& shape, Footing footing,
        double range);
  Mover(const Mover&) = delete;
  Mover& operator=(const Mover&) = delete;

  [[nodiscard]] const MoverShape& shape() const { return shape_; }
  [[nodiscard]] const Footing& footing() const { return footing_; }
  [[nodiscard]] const Filter& filter() const { return surroundings_.filter(); }
  [[nodiscard]] double slop() const { return shape_.slop; }
  [[nodiscard]] Vec2 position() const { return position_; }
  [[nodiscard]] MoveWorkspace& workspace() const {
    assert(workspace_.mover == this);
    return workspace_;
  }
  /// Every position so far, from the start.
  [[nodiscard]] std::span<const Vec2> path() const { return workspace().stops; }
  /// Asking them about another place voids what the mover touches, so `jumpTo` must follow.
  Surroundings& surroundings() { return surroundings_; }

  /// In no set order.
  [[nodiscard]] std::span<const Touching> touching() const { return workspace().touched; }
  /// In order of id, row and column.
  std::span<const Face> faces();
  /// Directions are of unit length.
  [[nodiscard]] bool isBlocked(Vec2 direction) const;
  [[nodiscard]] bool blocks(const Touching& touching, Vec2 direction) const;
  /// The best face to blame for blocking a direction.
  std::optional<Face> blocker(Vec2 direction) { return bestFace(direction, false); }
  /// The same among floors.
  std::optional<Face> blockingFloor(Vec2 direction) { return bestFace(direction, true); }
  [[nodiscard]] MoveHit hitOn(const Face& face) const;

  /// Goes as far as it can, and returns the fraction gone if it is blocked.
  std::optional<double> advance(Vec2 delta) { return travel(delta, true); }
  /// The same, but it stays where it is if nothing blocks it.
  std::optional<double> advanceToHit(Vec2 delta) { return travel(delta, false); }
  /// Takes no notice of what lies between.
  void jumpTo(Vec2 position);
  [[nodiscard]] Mark mark() const { return {position_, workspace().stops.size()}; }
  void returnTo(const Mark& mark);

  /// Between these, other movers may take the workspace and change the world. Its path and hits are kept.
  void pause();
  void resume();

  /// While this is on, only static bodies block.
  void passThroughMovers(bool passes) { staticOnly_ = passes; }

 private:
  std::optional<double> travel(Vec2 delta, bool toTheEnd);
  [[nodiscard]] bool wouldCrossCentre(const Touching& touching, Vec2 direction) const;
  void addCornerFaces(const Touching& corner);
  std::optional<Face> bestFace(Vec2 direction, bool floorsOnly);

  MoveWorkspace& workspace_;
  MoverShape shape_;
  Footing footing_;
  Surroundings surroundings_;
  Vec2 position_;
  bool facesKnown_ = false;
  bool staticOnly_ = false;
};

}  // namespace gamemath
