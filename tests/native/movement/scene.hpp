#pragma once

#include <vector>

#include "host.hpp"
#include "movement/slide.hpp"
#include "shapes/polygon_builder.hpp"

namespace gamemath::testing {

constexpr double kFrame = 1.0 / 60;
constexpr SlideOptions kPlatformer{.maxSlope = 50 * kPi / 180, .snap = 4};
constexpr SlideOptions kTopDown{.up = {}};

inline Shape segmentOf(Vec2 from, Vec2 to) { return {Shape::Kind::Capsule, from, to - from}; }

struct Scene {
  World world;
  PolygonBuilder builder;
  MoveWorkspace workspace;

  /// It lasts until the next.
  Shape polygon(const std::vector<Vec2>& points, Vec2 position = {}) {
    return {.kind = Shape::Kind::Polygon,
            .position = position,
            .polygon = &headerOf<Polygon>(builder.fromOutline(points))};
  }

  int solid(const Shape& shape, bool oneWay = false) {
    return world.add({.shape = shape, .traits = {.isStatic = true, .oneWay = oneWay}});
  }
  int mover(const Shape& shape) { return world.add({shape}); }
  Vec2 positionOf(int id) { return world.at(id).shape.position; }
  bool isAt(int id, Vec2 position) { return equals(positionOf(id), position, 1e-6); }

  /// Thin walls round a square whose corner is (0, 0).
  void room(double size) {
    const std::array<Vec2, 4> corners{{{0, 0}, {size, 0}, {size, size}, {0, size}}};
    for (int k = 0; k < 4; ++k) solid(segmentOf(corners[k], corners[(k + 1) % 4]));
  }

  /// Slides a body at one velocity for some frames, and returns the last result.
  Slide hold(int id, Vec2 velocity, int frames, const SlideOptions& options = kPlatformer) {
    Slide result;
    for (int frame = 0; frame < frames; ++frame)
      result = moveAndSlide(world, world.at(id), velocity, kFrame, options, workspace);
    return result;
  }
};

}  // namespace gamemath::testing
