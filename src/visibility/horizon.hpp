#pragma once

#include "math/aabb.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// The nearest edge in every direction from a point.
class Horizon {
 public:
  /// Begins with a rim of chords.
  void start(Vec2 origin, double radius);
  /// The ends are relative to the origin. Only an edge that faces it counts: one that runs from +y toward +x.
  void add(Vec2 from, Vec2 to);
  /// Whether all of a box is behind the edges so far.
  bool hides(const Aabb& box);
  void trace(Buffer<double>& x, Buffer<double>& y) const;

 private:
  static constexpr int kSectorsPerQuarter = 32;
  static constexpr int kSectors = 4 * kSectorsPerQuarter;
  static constexpr double kSectorWidth = 2.0 / kSectorsPerQuarter;

  /// An edge's nearness, by direction.
  struct Line {
    double base;
    double slope;

    [[nodiscard]] double at(double u) const { return base + slope * u; }
    friend bool operator==(Line, Line) = default;
  };
  /// It ends where the next begins. A sector's first span has the sector's index, and -1 ends the list.
  struct Span {
    double begin;
    double end;
    Line line;
    int previous;
    int next;
  };
  struct Sector {
    /// Nothing in the sector has less nearness.
    double farthest;
    /// The span last looked at. Edges tend to come in order, so the next one is usually close to it.
    int cursor;
    int spans;
    /// Since `farthest` was found.
    int merges;
  };

  static double startOf(int sector) { return sector % kSectorsPerQuarter * kSectorWidth - 1; }
  /// Calls `visit(sector, begin, end, line)` for each part of an edge that may be in front, until one returns
  /// true. Returns whether one did.
  template <class Visit>
  bool project(Vec2 from, Vec2 to, Visit visit);
  /// The span of a sector that holds a direction.
  int spanAt(int sector, double u);
  bool showsInFront(int sector, double begin, double end, Line line);
  void merge(int sector, double begin, double end, Line line);
  /// Returns the second part.
  int split(int sector, int span, double u);
  /// Makes one span of this and the next if they are on one line, and returns whether they were.
  bool join(int sector, int span);
  void findFarthest(int sector);

  Vec2 origin_;
  Buffer<Span> spans_;
  std::array<Sector, kSectors> sectors_{};
};

}  // namespace gamemath
