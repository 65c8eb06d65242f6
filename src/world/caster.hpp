#pragma once

#include "collision/region.hpp"
#include "world/search.hpp"

namespace gamemath {

struct WorldHit : Hit {
  int id = 0;
  int column = -1;
  int row = -1;
};

/// The hits of one cast, whole and field by field.
struct CastHits {
  Buffer<WorldHit> whole;
  Buffer<std::int32_t> id;
  Buffer<double> t;
  Buffer<double> x;
  Buffer<double> y;
  Buffer<double> normalX;
  Buffer<double> normalY;
};

/// Finds what is in the way of a moving shape, or of a ray. Of two hits at one `t`, the better is the one
/// that started inside, then the one on a face, then that of the lower id, so no answer depends on a search's
/// order.
class Cast {
 public:
  /// The filter must outlast it.
  Cast(World& world, const Filter& filter, const Shape& shape, Vec2 delta, Touch touch = Touch::Misses)
      : world_(world), filter_(filter), shape_(shape), delta_(delta), touch_(touch) {}

  static Cast ray(World& world, const Filter& filter, Vec2 from, Vec2 to) {
    return {world, filter, Shape::circle(from, 0), to - from, Touch::Hits};
  }

  const std::optional<WorldHit>& first();
  /// The first hit on each body, by rising `t`, and then by id.
  void all(CastHits& hits);

 private:
  // Each of these may improve on the best hit.
  void meet(const Body& body, Search& search);
  void meetSurfaces(Search& search);
  void meetSurface(const Surface& surface);
  void meetMapWithRay(const Body& body);
  void walkMap(const Body& body, double margin);
  void offer(const WorldHit& hit);

  World& world_;
  const Filter& filter_;
  Shape shape_;
  Vec2 delta_;
  Touch touch_;
  std::optional<WorldHit> best_;
};

}  // namespace gamemath
