#pragma once

#include "math/scalar.hpp"
#include "math/vec2.hpp"

namespace gamemath {

struct Projection {
  /// Relative to the camera.
  Vec2 camera;
  double cameraZ = 0;
  /// These two mean nothing unless the point is in front of the camera.
  Vec2 screen;
  double scale = 0;
};

/// The pseudo-3D road projection.
inline Projection project(Vec2 world, double worldZ, Vec2 camera, double cameraZ, double cameraDepth,
                          Vec2 size) {
  const Vec2 seen = world - camera;
  const double scale = cameraDepth / (worldZ - cameraZ);
  return {seen,
          worldZ - cameraZ,
          {roundHalfUp(size.x / 2 + scale * seen.x * size.x / 2),
           roundHalfUp(size.y / 2 - scale * seen.y * size.y / 2)},
          scale};
}

}  // namespace gamemath
