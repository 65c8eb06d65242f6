#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "world/body.hpp"

namespace gamemath {

/// Which bodies a search sees.
struct Filter {
  std::uint32_t mask = kAllLayers;
  /// The id of a body to leave out.
  int ignore = 0;
  bool sensors = false;
  /// If set, a body's mask must also take this layer.
  std::optional<std::uint32_t> layer;
  /// More ids to leave out, rising.
  std::span<const int> ignored;
  /// Whether one-way surfaces are seen.
  bool oneWay = true;
  /// The side from which they stop a cast or a light. Unit length, or zero for none.
  Vec2 up{0, -1};
  bool staticOnly = false;

  /// If set, no other body is seen, and this one is seen whatever its id, layers and traits.
  const Body* only = nullptr;

  /// What is in the way of a body that moves.
  static Filter blocking(const Body& mover) {
    return {mover.layers.mask, mover.id, false, mover.layers.layer};
  }

  /// This filter for an asker that has layers of its own.
  [[nodiscard]] Filter narrowedTo(Layers asker) const {
    Filter narrowed = *this;
    narrowed.mask &= asker.mask;
    narrowed.layer = asker.layer;
    return narrowed;
  }

  [[nodiscard]] bool ignores(int id) const {
    return id == ignore || (!ignored.empty() && std::ranges::binary_search(ignored, id));
  }
  [[nodiscard]] bool admitsLayers(Layers of) const {
    return (of.layer & mask) != 0 && (!layer || (*layer & of.mask) != 0);
  }
  [[nodiscard]] bool admits(const Body& body) const {
    return !ignores(body.id) && admitsLayers(body.layers) && (sensors || !body.traits.sensor) &&
           (oneWay || !body.traits.oneWay) && (!staticOnly || body.traits.isStatic);
  }

  /// The tiles that it sees.
  [[nodiscard]] Contents wantedTiles() const { return oneWay ? contents::kAnything : contents::kTwoWay; }
};

}  // namespace gamemath
