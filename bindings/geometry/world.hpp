#pragma once

#include "bridge/bridge.hpp"
#include "world/contact_tracker.hpp"

namespace gamemath {

/// What a JS World holds the address of.
struct HeldWorld : World {
  ContactTracker tracker;
};

inline HeldWorld& worldAt(std::uintptr_t address) { return objectAt<HeldWorld>(address); }

}  // namespace gamemath
