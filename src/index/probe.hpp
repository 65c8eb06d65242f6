#pragma once

#include "index/box_node.hpp"

namespace gamemath {

/// What a search looks for. It gives each box a cost that nothing inside the box can beat.
struct Probe {
  enum class Kind : std::uint8_t {
    /// 0 for a box that meets `box`.
    Overlap,
    /// The fraction of its move at which `box` first meets a box.
    Cast,
    /// The gap to a box, less `slack`.
    Nearest
  };

  Kind kind = Kind::Overlap;
  Aabb box;
  Layers layers{kAllLayers, kAllLayers};
  Vec2 inverseDelta;
  double slack = 0;
  /// Lower these as answers are found. Only what may still beat them is visited.
  double limit = 0;
  int limitRank = INT_MAX;

  static Probe overlap(const Aabb& box) { return {.box = box}; }

  static Probe cast(const Aabb& box, Vec2 delta) {
    // A finite stand-in for 1 / 0 keeps NaN out of the costs.
    const auto inverse = [](double part) { return std::abs(part) < 1e-200 ? 1e200 : 1 / part; };
    return {.kind = Kind::Cast, .box = box, .inverseDelta = {inverse(delta.x), inverse(delta.y)}, .limit = 1};
  }

  static Probe nearest(const Aabb& box, double maxDistance) {
    return {.kind = Kind::Nearest, .box = box, .limit = maxDistance};
  }

  [[nodiscard]] bool admits(double cost, int rank) const {
    return cost < limit || (cost == limit && rank < limitRank);
  }

  /// Makes an answer the one to beat, if it beats the last.
  bool improve(double cost, int rank) {
    if (!admits(cost, rank)) return false;
    limit = cost;
    limitRank = rank;
    return true;
  }
};

}  // namespace gamemath
