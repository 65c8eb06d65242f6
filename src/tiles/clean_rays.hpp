#pragma once

#include <array>

#include "columns/column.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {

/// Answers the rays of a batch that miss a map or hit one of its solid tiles cleanly, and lists the others.
class CleanRays {
 public:
  static constexpr int kChunk = 128;
  static constexpr int kMostOthers = 48;

  struct Ends {
    Column x1, y1, x2, y2;
  };
  /// With room up to a multiple of four rays. A miss has an id of -1, an infinite `t` and no normal.
  struct Answers {
    std::int32_t* id;
    double* t;
    double* normalX;
    double* normalY;
  };

  static bool suits(const TileMap& map, Vec2 origin);

  /// `id` is what a hit on the map is called. A ray that passes near one of `others` is left unanswered.
  CleanRays(const TileMap& map, Vec2 origin, int id, std::span<const Aabb> others);

  /// Does at most kChunk rays from `first` on, and returns those that are left, counted from there.
  std::span<const std::int32_t> cast(const Ends& ends, int first, int count, const Answers& answers);

 private:
  template <class T>
  using PerRay = std::array<T, kChunk>;

  void plan(const Ends& ends, int first, int count);
  void walk(int count);
  int confirm(const Ends& ends, int first, int count, const Answers& answers);

  const TileMap& map_;
  Vec2 origin_;
  int id_;
  /// In cells: the centre and half the size of each.
  std::array<std::array<float, 4>, kMostOthers> others_;
  int otherCount_ = 0;

  // What `plan` leaves for `walk`. Places along a line are in cells, from the middle of the ray's first cell.
  /// The ends of the first run, side by side, and how far they move from line to line.
  std::array<float, 2 * kChunk + 2> run_;
  PerRay<float> step_;
  /// The ends of the whole ray.
  PerRay<float> lowest_;
  PerRay<float> highest_;
  /// The bit of the ray's first cell, and how far it is to the same place in the next line.
  PerRay<std::int32_t> firstBit_;
  PerRay<std::int32_t> lineStride_;
  /// 0 for a ray that is left to others.
  PerRay<std::int32_t> lineCount_;

  /// What `walk` leaves for `confirm`: the bit of the first occupied cell, or kMiss or kDoubt.
  PerRay<std::int32_t> found_;
  std::array<std::int32_t, kChunk + 4> left_;
};

}  // namespace gamemath
