#pragma once

#include "tiles/tile_search.hpp"

namespace gamemath {

/// The nearest edge in every direction from a point.
///
/// The view is four quarters. In a quarter's own frame a direction is (1, u), with u from -1 to 1, and
/// the nearness (1 / x) of an edge is linear in u. So the horizon is the upper envelope of line segments,
/// and edges may cross. It is kept as a list of spans for each of a fixed set of sectors.
class Horizon final : public Occluder {
 public:
  /// Begins with a rim of chords.
  void start(Vec2 origin, double radius);
  /// The ends are relative to the origin. Only an edge that faces it counts: one that runs from +y toward +x.
  void add(Vec2 from, Vec2 to) { project(from, to, true); }
  bool hides(const Aabb& box) override;
  void trace(Buffer<double>& x, Buffer<double>& y) const;

 private:
  static constexpr int kSectorsPerQuarter = 32;
  static constexpr int kSectors = 4 * kSectorsPerQuarter;

  struct Line {
    double base;
    double slope;
    /// Tells one edge from another, across sectors and quarters.
    int edge;

    [[nodiscard]] double at(double u) const { return base + slope * u; }
  };
  /// It ends where the next begins. A sector's first span has the sector's index.
  struct Span {
    double begin;
    double end;
    Line line;
    int next;
  };

  static double startOf(int sector) { return sector % kSectorsPerQuarter * (2.0 / kSectorsPerQuarter) - 1; }
  /// Returns whether any of the edge may be in front, and merges it in if asked to.
  bool project(Vec2 from, Vec2 to, bool merging);
  void merge(int sector, double begin, double end, const Line& line);
  /// Returns the second part.
  int split(int span, double u);

  Vec2 origin_;
  int edges_ = 0;
  Buffer<Span> spans_;
  /// The least nearness in each sector.
  std::array<double, kSectors> farthest_{};
};

}  // namespace gamemath
