#pragma once

#include "world/search.hpp"

namespace gamemath {

/// Draws a world's surfaces as line segments.
class Outliner {
 public:
  struct Segments {
    Buffer<double> x1;
    Buffer<double> y1;
    Buffer<double> x2;
    Buffer<double> y2;
    Buffer<std::int32_t> id;
  };

  /// In order of id: the whole outline of each body that meets the area, edges included, and the edges of
  /// tiles that meet it. It lasts until the next call.
  const Segments& run(World& world, const Filter& filter, const Aabb& area);

 private:
  /// One end of a tile's edge that runs along an axis.
  struct EdgeEnd {
    /// The coordinate that the edge runs along, and the one that it keeps.
    double along;
    double line;
    /// Only edges of one group can hide each other: they run along one axis, and are all one-way or none.
    int group;
    /// The edge runs toward greater coordinates, which tells the side that its shape is on.
    bool forward;
    /// 1 at its lower end, and -1 at the other.
    std::int8_t change;
  };

  void add(Vec2 from, Vec2 to);
  void addShape(const Shape& shape);
  void addArc(Vec2 centre, double radius, Vec2 from, Vec2 to, double sweep);
  void addMap(World& world, Filter filter, const Body& body);
  void addTileEdge(Vec2 from, Vec2 to, bool oneWay);
  void addUnsharedEdges();
  void sweepLine(std::span<const EdgeEnd> ends, double line);
  [[nodiscard]] bool meetsArea(const Shape& shape) const;

  Aabb area_;
  /// Where a map's joined edges are cut off.
  Aabb drawn_;
  double tolerance_ = 0;
  int id_ = 0;
  Buffer<std::uint64_t> ids_;
  Buffer<std::uint64_t> scratch_;
  Buffer<Vec2> ring_;
  Buffer<EdgeEnd> ends_;
  Segments segments_;
};

}  // namespace gamemath
