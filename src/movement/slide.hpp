#pragma once

#include "movement/body_move.hpp"
#include "movement/slider.hpp"

namespace gamemath {

struct SlideOptions {
  /// Any length. Zero makes every surface a wall.
  Vec2 up{0, -1};
  double maxSlope = 0;
  double snap = 0;
  double step = 0;
  bool dropThrough = false;
  MoveOptions move;
  /// The layers of the moving bodies that it shoves.
  std::uint32_t push = 0;
  double nudge = 0;
};

Slide moveAndSlide(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
                   MoveWorkspace& workspace, std::span<const int> ignored = {});

struct ShapeSlide {
  Vec2 position;
  Vec2 velocity;
  /// Of the first hit; 0 if there is none.
  int id = 0;
  Vec2 normal;
  bool crushed = false;
};

/// Slides a shape that is not a body, with nothing up. If nothing is in its way, it moves by `velocity * dt`.
ShapeSlide slideShape(World& world, const Filter& filter, const Shape& shape, Vec2 velocity, double dt,
                      MoveWorkspace& workspace);

}  // namespace gamemath
