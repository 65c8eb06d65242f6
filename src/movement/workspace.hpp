#pragma once

#include "movement/move_limits.hpp"
#include "movement/passenger.hpp"
#include "movement/surroundings.hpp"
#include "movement/touching.hpp"
#include "world/way_out.hpp"

namespace gamemath {

class Mover;

/// All the memory that moves need. Any number of worlds may share one, and it holds one Mover at a time.
struct MoveWorkspace {
  struct SensorCrossing {
    int id;
    /// The length of the path before it.
    double distance;
  };

  /// What the last slide or bounce met, in order.
  Buffer<MoveHit> hits;
  Buffer<int> crossed;

  const Mover* mover = nullptr;
  Surroundings::Store surroundings;
  Buffer<Touching> touched;
  Buffer<Face> faces;
  Buffer<Vec2> stops;
  /// Those of a mover that has paused.
  Buffer<Vec2> pausedStops;
  Buffer<MoveHit> pausedHits;

  PassengerStore passengers;
  Buffer<Opening> openings;
  Buffer<MoveLimit> settleLimits;
  Buffer<SensorCrossing> sensorCrossings;
  Buffer<Interval> solidCrossings;
  WayOut wayOut;
  /// The last `maxSlope`, and its cosine. Most games only ever ask for one.
  double slope = 0;
  double slopeCosine = 1;
};

}  // namespace gamemath
