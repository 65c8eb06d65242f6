#pragma once

#include "bridge/records.hpp"
#include "movement/bounce.hpp"
#include "movement/slide.hpp"

namespace gamemath::records {

struct SlideCall {
  Vec2 velocity;
  double dt;
  SlideOptions options;
};

struct BounceCall {
  Vec2 velocity;
  double dt;
  double restitution;
  int maxHits;
};

struct MoveHitList {
  const std::int32_t* id;
  const std::int32_t* column;
  const std::int32_t* row;
  const double* x;
  const double* y;
  const double* normalX;
  const double* normalY;
  int count;
};

struct SlideResult : Slide {
  MoveHitList hits;
};

struct BounceResult : Bounce {
  MoveHitList hits;
};

}  // namespace gamemath::records
