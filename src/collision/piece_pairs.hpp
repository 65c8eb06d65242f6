#pragma once

#include "collision/minkowski.hpp"
#include "index/tree_search.hpp"

namespace gamemath {

/// Yields the convex pieces of two shapes, for the pairs that may matter to a query.
class PiecePairs {
 public:
  /// `delta` is the first shape's move, for a cast.
  PiecePairs(const Shape& a, const Shape& b, double tolerance, Probe::Kind kind = Probe::Kind::Overlap,
             Vec2 delta = {});

  /// Skips pairs that cannot cost less than `limit`: a distance, or a fraction of the move.
  bool advance(double limit = 0);
  [[nodiscard]] const Convex& first() const { return first_.piece(); }
  [[nodiscard]] const Convex& second() const { return second_.piece(); }
  [[nodiscard]] Minkowski region() const { return {first(), second(), tolerance_}; }

 private:
  /// One shape's pieces near something convex.
  class Side {
   public:
    explicit Side(const Shape& shape) : shape_(shape), parts_(shape) {}
    void start(const Convex& other, const PiecePairs& query, Vec2 otherDelta, bool withPatches);
    bool next(double limit);
    [[nodiscard]] const Convex& piece() const { return shape_.isConcave() ? piece_ : parts_.hull(); }
    [[nodiscard]] const Convex& hull() const { return parts_.hull(); }

   private:
    const Shape& shape_;
    ConvexParts parts_;
    Convex piece_;
    Probe probe_;
    bool started_ = false;
    TreeSearch search_;
  };

  Probe::Kind kind_;
  Vec2 delta_;
  double tolerance_;
  bool firstIsFlat_;
  Side first_;
  Side second_;
};

}  // namespace gamemath
