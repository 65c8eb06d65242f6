#include "navigation/flow_field.hpp"

#include "navigation/moves.hpp"

namespace gamemath::navigation {
namespace {

/// Within this many cells of a goal, a walker makes straight for it if it can.
constexpr double kBeelineCells = 8;
/// A step between two open nodes keeps at least half the berth from any shape (see clearance.cpp).
constexpr double kGrazingShare = 0.45;

}  // namespace

double FlowField::costBetween(Cell from, Cell to) const {
  return length(nodes_.spanOf(to - from)) * (std::max(1.0, factorAt(indexOf(from))) + factorAt(indexOf(to))) /
         2;
}

std::optional<Vec2> FlowField::goalFrom(Vec2 point, Cell own) const {
  const int index = indexOf(own);
  std::optional<Vec2> nearest;
  for (const Goal* goal = std::ranges::lower_bound(goals_, index, {}, &Goal::index);
       goal != goals_.end() && goal->index == index; ++goal) {
    if (nearest && distanceSq(point, goal->point) >= distanceSq(point, *nearest)) continue;
    if (goal->isPlain || point == goal->point || solids_.leads(goal->point, point, radius_))
      nearest = goal->point;
  }
  return nearest;
}

bool FlowField::hasWayNear(Cell own) const {
  static_assert(2 * kEntranceReach < 8);
  const CellBox box = CellBox::of(own).grown({kEntranceReach, kEntranceReach}).within(window_);
  std::uint64_t reached = 0;
  for (Cell first = box.min; first.y < box.end.y; ++first.y) {
    const int index = std::min(indexOf(first), arrivals_.size() - 8);
    reached |= load<std::uint64_t>(&arrivals_[index]) ^ 0x0101010101010101U * kUnreached;
  }
  return reached != 0;
}

std::optional<Cell> FlowField::entranceFrom(Vec2 point, int reach, double radius, bool cheapest) const {
  const Cell own = nodeAt(nodes_, point);
  NearbyNodes nearby(open_, window_, own, reach, [&](Cell node) {
    const double rest = distances_[indexOf(node)];
    if (rest == kInfinity || (maxDistance_ < kInfinity && rest + costBetween(own, node) > maxDistance_))
      return kInfinity;
    // Of two on one way, the further is a little cheaper.
    const double gap = distance(point, nodes_.centreOf(node));
    return cheapest ? rest + kRestingFit * gap * factorAt(indexOf(node)) : gap;
  });
  return nearby.takeEntrance(solids_, nodes_, point, radius);
}

double FlowField::distanceAt(Vec2 point) const {
  if (window_.empty() || !solids_.isOnFloor(point)) return kInfinity;
  const Cell own = nodeAt(nodes_, point);
  if (!window_.contains(own)) return kInfinity;
  const double least = distances_[indexOf(own)];
  if (isPlain(own) && (least < kInfinity || !solids_.hasShapes())) return least;
  if (const std::optional<Vec2> goal = goalFrom(point, own); goal && nodeAt(nodes_, *goal) == own) return 0;
  const std::optional<Cell> node = entranceFrom(point, kEntranceReach, radius_, false);
  return node ? distances_[indexOf(*node)] + costBetween(own, *node) : kInfinity;
}

// In the arithmetic of `steer`.
Vec2 FlowField::aimFrom(Vec2 point) const {
  if (window_.empty()) return point;
  const Vec2 local = point - nodes_.origin;
  const Cell own{truncate(std::floor(local.x * (1 / nodes_.tileSize.x))),
                 truncate(std::floor(local.y * (1 / nodes_.tileSize.y)))};
  const int mark = window_.contains(own) ? marks_[indexOf(own)] : 0;
  return mark > 0 ? aims_[mark >> kMarkShift].point : aimWithCare(point);
}

Vec2 FlowField::aimWithCare(Vec2 point) const {
  const Cell own = nodeAt(nodes_, point);
  if (!window_.contains(own) || !solids_.isOnFloor(point)) return aimBackIn(point, own);
  if (const std::optional<Vec2> goal = goalFrom(point, own); goal && distanceAt(point) < kInfinity)
    return *goal;

  const double radius = largestRadius();
  const int number = aimNumberOf(own);
  if (number == kNoAim && isPlain(own) && !solids_.hasShapes()) return point;
  // Behind a shut gate, a whole crowd is here.
  if (number == kNoAim && !hasWayNear(own)) return point;
  const Vec2 centre = nodes_.centreOf(own);
  const double grazing = kGrazingShare * radius;
  if (number != kNoAim && arrivals_[indexOf(own)] != kNoDirection) {
    const Aim& aim = aims_[number];
    const Vec2 turn = aims_[aim.far].point;
    const bool endsNear = arrivals_[open_.indexOf({aim.turnX, aim.turnY})] == kNoDirection &&
                          distance(point, turn) < kBeelineCells * largestPart(nodes_.tileSize);
    if (endsNear && solids_.leads(point, turn, radius)) return turn;
    if (isPlain(own) || distance(point, centre) < grazing || solids_.leads(point, aim.point, grazing))
      return aim.point;
  }
  if (number != kNoAim && solids_.leads(point, centre, grazing)) return centre;
  // The field does not know how large the walker is, so it tries for the largest first.
  std::optional<Cell> node = entranceFrom(point, 1, radius, true);
  if (!node) node = entranceFrom(point, kEntranceReach, radius_, false);
  if (node) return nodes_.centreOf(*node);
  return solids_.fits(point, 0) ? point : aimBackIn(point, own);
}

Vec2 FlowField::aimBackIn(Vec2 point, Cell own) const {
  const bool isOutside = !solids_.layout().cellAt(point);
  if (window_.contains(own)) {
    // A large walker's nodes keep further from a wall.
    const int reach = isOutside || 2 * radius_ > nodes_.shortSide() ? kEntranceReach : 1;
    NearbyNodes nearby(open_, window_, own, reach, [&](Cell node) {
      return distances_[indexOf(node)] < kInfinity ? distanceSq(point, nodes_.centreOf(node)) : kInfinity;
    });
    if (const std::optional<Cell> node = nearby.take()) return nodes_.centreOf(*node);
  }
  return isOutside && !goals_.empty() ? solids_.layout().centreOf(own) : point;
}

}  // namespace gamemath::navigation
