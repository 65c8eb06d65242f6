#pragma once

#include "host.hpp"
#include "shapes.hpp"
#include "world/contact_tracker.hpp"

namespace gamemath {

/// What a JS World holds the address of.
struct HeldWorld : World {
  ContactTracker tracker;
};

inline HeldWorld& worldAt(std::uintptr_t address) {
  return *reinterpret_cast<HeldWorld*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Where js/world-arguments.js puts a call's options, after its operands.
constexpr int kOptions = kOperands + 4;

inline int integerAt(int at) { return static_cast<int>(mailbox[at]); }

}  // namespace gamemath
