#pragma once

#include "collision/boundary_curve.hpp"
#include "collision/minkowski.hpp"

namespace gamemath {

/// Copies of several Minkowski regions, kept for asking which of them holds a point, and how much of a curve.
class RegionUnion {
 public:
  void clear();
  /// Returns its number. It holds the points that are deeper in it than `tolerance`.
  int add(const Minkowski& region, double tolerance);
  void removeLast();

  /// The latest region that holds the point, or -1. Adds the boxes and corners that it looks at to `work`.
  int find(Vec2 point, std::int64_t& work) const;
  [[nodiscard]] bool holds(int region, Vec2 point) const;
  /// An unbroken range about `t` in which the curve is inside the region, which holds its point at `t`.
  /// It may end early, at a point that the region still holds.
  [[nodiscard]] Interval rangeInside(int region, const BoundaryCurve& curve, double t) const;

 private:
  struct Region {
    Piece planes;
    Piece discs;
    double radius = 0;
    double tolerance = 0;
  };

  [[nodiscard]] std::span<const HalfPlane> planesOf(const Region& region) const {
    return {planes_.data() + region.planes.first, std::size_t(region.planes.count)};
  }
  [[nodiscard]] std::span<const Vec2> discsOf(const Region& region) const {
    return {discCentres_.data() + region.discs.first, std::size_t(region.discs.count)};
  }
  [[nodiscard]] bool polygonHolds(const Region& region, Vec2 point, double tolerance) const;

  Buffer<Region> regions_;
  Buffer<Aabb> bounds_;
  Buffer<HalfPlane> planes_;
  Buffer<Vec2> discCentres_;
};

/// Calls `visit(curve, range)` for each side and each arc of a region's boundary that has a length.
template <class Visit>
void forEachCurve(const Minkowski& region, Visit visit) {
  const double radius = region.radius();
  const auto edges = region.edges();
  for (const Minkowski::Edge* edge = edges.data(); edge != edges.data() + edges.size(); ++edge) {
    const Minkowski::Edge& next = edge[1];
    const double span = dot(next.from - edge->from, edge->along);
    if (span > 0) visit(BoundaryCurve{edge->from + edge->normal() * radius, edge->along}, Interval{0, span});
    if (radius == 0 || cross(edge->along, next.along) <= 0) continue;
    const Vec2 middle = normalize(edge->normal() + next.normal());
    visit(BoundaryCurve{next.from, middle, radius},
          Interval{cross(middle, edge->normal()), cross(middle, next.normal())});
  }
}

}  // namespace gamemath
