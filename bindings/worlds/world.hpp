#pragma once

#include "bridge/bridge.hpp"
#include "crowds/walls/wall_grids.hpp"
#include "movement/workspace.hpp"
#include "world/snapshot/snapshots.hpp"

namespace gamemath {

/// What a JS World holds the address of.
struct HeldWorld : World {
  ContactTracker tracker;
  Snapshots snapshots{*this, tracker};
  WallGrids wallGrids;
};

inline MoveWorkspace moveWorkspace;

inline HeldWorld& worldAt(std::uintptr_t address) { return objectAt<HeldWorld>(address); }

}  // namespace gamemath
