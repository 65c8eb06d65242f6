#pragma once

#include <optional>

#include "collision/region_union.hpp"

namespace gamemath {

/// Finds the shortest way out of solids. It is the one solver for that, and is also its workspace.
class Escape {
 public:
  /// What a shape must leave. They are asked for only where the search goes, so there may be any number.
  class Solids {
   public:
    /// Calls `escape.meet` for those that `shape` may overlap, in a set order, until it returns false.
    virtual void offer(const Shape& shape, Escape& escape) = 0;
    /// A move that is refused ends the search in its direction.
    virtual bool allows(Vec2 /*move*/) { return true; }

   protected:
    ~Solids() = default;
  };

  struct Limits {
    double longest = kInfinity;
    /// An overlap of this depth may be left.
    double slop = 0;
    /// In boxes and edges looked at. Past it, the way out is the shortest of a few straight ones.
    int work = 1 << 22;
  };

  /// A move that takes `shape` out of all the solids at once. Nothing if none is found below `longest`.
  std::optional<Vec2> find(const Shape& shape, Solids& solids, Limits limits);

  /// Returns whether more solids are wanted.
  bool meet(const Shape& solid);
  /// Counts the work of finding them.
  void spend(int work) { work_ += work; }

 private:
  /// One side or arc of a region, whole.
  struct Border {
    BoundaryCurve curve;
    Interval range;
    /// Added to its distances. Where an arc runs into a side, as at the seam of two tiles, the side must win
    /// whatever the rounding, or the push would lean.
    double handicap;
  };

  /// A range of a border that no region is yet known to hold.
  struct Candidate {
    double cost;
    /// Its point nearest to the origin, and that point's parameter.
    Vec2 move;
    double t;
    Interval range;
    int border;
  };

  /// What is known of the move that is being tried.
  struct Trial {
    Vec2 move;
    /// Set while marching.
    std::optional<Vec2> direction;
    /// How far along that the regions that hold the move reach.
    double farthest = 0;
    int overlaps = 0;
    /// The deepest region, which has been kept, and where its borders begin.
    int holder = -1;
    double depth = 0;
    int firstBorder = 0;
  };

  static bool comesLater(const Candidate& a, const Candidate& b);
  void meetPieces(Convex piece, const Convex& solid, double tolerance);
  void enqueue(int border, Interval range);
  int regionHolding(Vec2 move);
  void cut(const Candidate& candidate, int region);
  std::optional<Vec2> search();
  std::optional<Vec2> march();

  Shape shape_;
  Solids* solids_ = nullptr;
  Limits limits_;
  std::int64_t work_ = 0;
  Trial trial_;
  /// The first solid that the shape was found in.
  Shape host_;
  RegionUnion regions_;
  Buffer<Border> borders_;
  /// A heap, with the nearest on top.
  Buffer<Candidate> candidates_;
};

}  // namespace gamemath
