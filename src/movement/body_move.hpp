#pragma once

#include "movement/mover.hpp"

namespace gamemath {

// What sliding and bouncing a body share.

struct MoveOptions {
  /// Only bodies on these layers block the move.
  std::uint32_t mask = kAllLayers;
  /// Whether to list the sensors crossed.
  bool sensors = false;
};

/// `ignored` is ids, rising.
inline Filter blockersOf(const Body& body, const MoveOptions& options, std::span<const int> ignored) {
  Filter filter = Filter::blocking(body);
  filter.mask &= options.mask;
  filter.ignored = ignored;
  return filter;
}

/// Lists the sensors that the mover crossed, if asked to, and puts the body where the mover has got to.
void endMove(World& world, Body& body, const Mover& mover, const MoveOptions& options);

}  // namespace gamemath
