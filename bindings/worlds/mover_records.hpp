#pragma once

#include "bridge/records.hpp"
#include "movement/bounce.hpp"
#include "movement/slide.hpp"

namespace gamemath::records {

struct SlideCall {
  Vec2 velocity;
  double dt;
  SlideOptions options;
  /// Rising, in each call.
  Array<std::int32_t> ignored;
};

struct BounceCall {
  Vec2 velocity;
  double dt;
  BounceOptions options;
  Array<std::int32_t> ignored;
};

struct CarryCall {
  Vec2 delta;
  double turn;
  std::uint32_t mask;
  Array<std::int32_t> ignored;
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
  IndexList crossed;
};

struct BounceResult : Bounce {
  MoveHitList hits;
  IndexList crossed;
};

struct CarryResult {
  IndexList carried;
  IndexList crushed;
};

}  // namespace gamemath::records
