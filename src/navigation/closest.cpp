#include "navigation/closest.hpp"

#include "navigation/moves.hpp"

namespace gamemath::navigation {

// Slides toward the target along the nearest solid. A move that is blocked is tried again at half the length.
Vec2 approach(const Solids& solids, Vec2 node, Vec2 target, double radius) {
  constexpr int kMoves = 48;
  const Layout& layout = solids.layout();
  const double touching = layout.touching();
  // So that the node is still an entrance of the place.
  const Vec2 range = layout.tileSize * (kEntranceReach + 0.499);
  const Aabb limits{node - range, node + range};
  if (limits.closestTo(target) == target && solids.fits(target, radius) && solids.leads(target, node, radius))
    return target;

  const double kept = radius + 2 * touching;
  const double room =
      std::min(radius + touching, std::sqrt(solids.nearest(node, node, kept).distanceSq) - touching / 16);
  double longest = layout.shortSide();
  Vec2 place = node;
  for (int move = 0; move < kMoves && longest > touching; ++move) {
    Vec2 way = limit(target - place, longest);
    if (const Gap gap = solids.nearest(place, place, kept + longest); gap.distanceSq < kInfinity) {
      const Vec2 toSolid = normalize(gap.onSolid - gap.onLine);
      const double free = std::max(0.0, std::sqrt(gap.distanceSq) - kept);
      const double ahead = dot(target - place, toSolid);
      if (ahead > free) way = limit(target - place - toSolid * (ahead - free), longest);
    }
    const Vec2 next = limits.closestTo(place + way);
    const bool gains = distanceSq(next, target) < distanceSq(place, target);
    if (gains && solids.nearest(node, next, room, room).distanceSq == kInfinity)
      place = next;
    else
      longest /= 2;
  }
  return place;
}

void ClosestPlaces::flood(const BitGrid& open, Cell first) {
  constexpr unsigned kAllOpen = 511;
  rim_.clear();
  cells_.assign(1, first);
  left_.write(first, 1, 0);
  while (!cells_.empty()) {
    const Cell node = cells_.back();
    cells_.pop();
    if (neighbourhoodAt(open.bytes(), open.indexOf(node), open.stride()) != kAllOpen) rim_.push({node});
    for (int direction = 0; direction < kFirstDiagonal; ++direction) {
      const Cell next = node + kSteps[direction];
      if (!left_.at(next)) continue;
      left_.write(next, 1, 0);
      cells_.push(next);
    }
  }
}

std::span<const Vec2> ClosestPlaces::find(const Solids& solids, Clearance& clearance,
                                          std::span<const Vec2> goals, double radius) {
  const Layout& nodes = clearance.nodes;
  places_.clear();
  confined_.clear();
  entrances_.clear();
  for (int goal = 0; goal < std::ssize(goals); ++goal) {
    clearance.findEntrances(solids, goals[goal], radius, cells_);
    for (const Cell node : cells_) {
      entrances_.push({goal, node});
      places_.push(approach(solids, nodes.centreOf(node), goals[goal], radius));
    }
  }

  left_.reset(nodes.size);
  left_.copy(nodes.box(), clearance.open, {});
  forEachSetCell(clearance.open, nodes.box(), [&](Cell first) {
    if (!left_.at(first)) return;
    flood(clearance.open, first);
    Entrance* entrance = entrances_.begin();
    for (int goal = 0; goal < std::ssize(goals); ++goal) {
      bool entersHere = false;
      for (; entrance != entrances_.end() && entrance->goal == goal; ++entrance) {
        if (entrance->node.x < 0 || left_.at(entrance->node)) continue;
        entersHere = true;
        // Its region is done with.
        entrance->node.x = -1;
      }
      if (entersHere) continue;
      const auto gapTo = [&](const RimNode& rim, int to) {
        return distance(nodes.centreOf(rim.node), goals[to]);
      };
      double least = kInfinity;
      for (const RimNode& rim : rim_) least = std::min(least, gapTo(rim, goal));
      for (RimNode& rim : rim_) {
        if (gapTo(rim, goal) <= least + nodes.touching() && (rim.goal < 0 || least < gapTo(rim, rim.goal)))
          rim.goal = goal;
      }
    }
    for (const auto [node, goal] : rim_) {
      if (goal < 0) continue;
      const Vec2 place = approach(solids, nodes.centreOf(node), goals[goal], radius);
      // A place at the mouth of a pocket would also draw the walkers outside, who have a better one.
      clearance.findEntrances(solids, place, radius, cells_);
      if (cells_.size() > 1)
        confined_.push(nodes.centreOf(node));
      else
        places_.push(place);
    }
  });
  places_.append(confined_);
  return places_;
}

}  // namespace gamemath::navigation
