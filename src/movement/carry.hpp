#pragma once

#include "movement/workspace.hpp"
#include "support/failure.hpp"

namespace gamemath {

namespace failures {
inline constexpr Failure kCannotTurn{
    "turn must be 0, since id {subject} has no rotation; use a box or a polygon", Failure::Error::Type};
}

struct Carry {
  /// Ids, rising. The bodies that rode on the platform, or on its riders.
  Buffer<int> carried;
  /// The bodies that it pressed on something that would not give way.
  Buffer<int> crushed;
};

/// Moves a platform, which nothing blocks, and turns it about its position. It carries what stands on it and
/// pushes what is in its way, of the moving bodies on the layers of `mask` whose ids are not `ignored`.
void moveAndCarry(World& world, Body& platform, Vec2 delta, double turn, std::uint32_t mask, Carry& result,
                  MoveWorkspace& workspace, std::span<const int> ignored = {});

}  // namespace gamemath
