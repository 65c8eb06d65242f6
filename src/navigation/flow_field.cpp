#include "navigation/flow_field.hpp"

#include "navigation/beeline.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {
namespace {

/// For each arrival, from the corner of a cell to the centre of the one to walk to, in cells.
constexpr auto kAims = [] {
  std::array<std::array<double, 2>, kNoDirection> aims{};
  for (int direction = 0; direction < kNoDirection; ++direction)
    aims[direction] = {0.5 - kSteps[direction].x, 0.5 - kSteps[direction].y};
  return aims;
}();

bool both(I64x2 lanes) { return laneBits(std::bit_cast<I32x4>(lanes)) == 0xf; }

void setPair(Column column, int row, F64x2 values) {
  if (column.type == Column::Type::Float32)
    store(column.floats() + row, std::bit_cast<U64x2>(narrow(values))[0]);
  else
    store(column.doubles() + row, values);
}

}  // namespace

double FlowField::costOf(Entrance entrance) const {
  const Cell step = entrance.open - entrance.cell;
  const double meanFactor = (factorAt(indexOf(entrance.cell)) + factorAt(indexOf(entrance.open))) / 2;
  return length({step.x * layout_.tileSize.x, step.y * layout_.tileSize.y}) * meanFactor;
}

std::optional<FlowField::Way> FlowField::wayFrom(Vec2 point) const {
  const std::optional<Cell> cell = layout_.cellAt(point);
  if (!cell || !window_.contains(*cell)) return std::nullopt;
  if (arrivals_[indexOf(*cell)] != kUnreached) return Way{{*cell, *cell}, distances_[indexOf(*cell)]};
  const std::optional<Entrance> entrance = entranceAt(point, layout_, window_, floor_, open_);
  if (!entrance || arrivals_[indexOf(entrance->open)] == kUnreached) return std::nullopt;
  const double total = distances_[indexOf(entrance->open)] + costOf(*entrance);
  if (total > maxDistance_) return std::nullopt;
  return Way{*entrance, total};
}

Vec2 FlowField::nearestGoalIn(int index, Vec2 point) const {
  const Goal* goal = std::ranges::lower_bound(goals_, index, {}, &Goal::index);
  assert(goal != goals_.end() && goal->index == index);
  Vec2 nearest = goal->point;
  for (++goal; goal != goals_.end() && goal->index == index; ++goal) {
    if (distanceSq(point, goal->point) < distanceSq(point, nearest)) nearest = goal->point;
  }
  return nearest;
}

double FlowField::distanceAt(Vec2 point) const {
  const std::optional<Way> way = wayFrom(point);
  return way ? way->distance : kInfinity;
}

// Aiming at the next centre, and not along the step, draws a walker to the line between centres, where it
// fits. So one that meets a corner is always pulled round it. On a short walk that detour would be a large
// share, so near a goal the walker makes a beeline where it can.
Vec2 FlowField::aimFrom(Vec2 point, Entrance entrance) const {
  const auto [cell, open] = entrance;
  const auto directionIn = [&](Cell at) { return arrivals_[indexOf(at)] & kDirectionBits; };
  const int arrival = arrivals_[indexOf(open)];
  if (arrival == kNoDirection) return nearestGoalIn(indexOf(open), point);
  if ((arrival & kInSight) != 0 && cell == open) return goals_[0].point;
  if (arrival > kDirectionBits) {
    Cell end = open;
    while (directionIn(end) != kNoDirection) end = end - kSteps[directionIn(end)];
    const Vec2 goal = nearestGoalIn(indexOf(end), point);
    const Ground ground{layout_, window_, floor_, factors_.empty() ? nullptr : grades_.data()};
    if (isBeeline(ground, point, goal, largestRadius_)) return goal;
  }
  return layout_.centreOf(cell == open ? cell - kSteps[directionIn(cell)] : open);
}

Vec2 FlowField::directionAt(Vec2 point) const {
  const std::optional<Way> way = wayFrom(point);
  return way ? normalize(aimFrom(point, way->entrance) - point) : Vec2{};
}

// Two rows at a time, in the arithmetic of directionAt. That takes over for the few rows that are at a goal
// or must look for a beeline, hug a wall, or lie outside the map.
void FlowField::steer(const Set& set, Column speed, Column vx, Column vy) const {
  const auto steerOne = [&](int row) {
    const Vec2 centre =
        set.positionOf(row) + (set.round ? Vec2{} : Vec2{set.width[row], set.height[row]} / 2);
    if (!std::isfinite(centre.x) || !std::isfinite(centre.y) || !std::isfinite(speed[row])) return;
    const Vec2 velocity = directionAt(centre) * speed[row];
    vx.set(row, velocity.x);
    vy.set(row, velocity.y);
  };

  const Column xs = set.x;
  const Column ys = set.y;
  const F64x2 originX = splat(layout_.origin.x);
  const F64x2 originY = splat(layout_.origin.y);
  const F64x2 width = splat(layout_.tileSize.x);
  const F64x2 height = splat(layout_.tileSize.y);
  const F64x2 left = splat(static_cast<double>(window_.min.x));
  const F64x2 top = splat(static_cast<double>(window_.min.y));
  const F64x2 right = splat(static_cast<double>(window_.end.x));
  const F64x2 bottom = splat(static_cast<double>(window_.end.y));
  const F64x2 stride = splat(static_cast<double>(open_.stride()));
  const F64x2 biasedFirst = splat(kIntegerBias + indexOf({0, 0}));
  const Vec2 goal = goals_.empty() ? Vec2{} : goals_[0].point;
  const F64x2 goalX = splat(goal.x);
  const F64x2 goalY = splat(goal.y);
  const std::uint8_t* arrivals = arrivals_.data();

  const auto steerPair = [&](int row) {
    F64x2 x = xs.pairAt(row);
    F64x2 y = ys.pairAt(row);
    if (!set.round) {
      x += set.width.pairAt(row) / 2;
      y += set.height.pairAt(row) / 2;
    }
    const F64x2 pace = speed.pairAt(row);
    const F64x2 column = __builtin_elementwise_floor((x - originX) / width);
    const F64x2 line = __builtin_elementwise_floor((y - originY) / height);
    if (!both((column >= left) & (column < right) & (line >= top) & (line < bottom))) return false;
    const auto index = std::bit_cast<I32x4>(line * stride + column + biasedFirst);
    const int first = arrivals[index[0]];
    const int second = arrivals[index[2]];
    if (((first | second) & ~kInSight) >= kNoDirection) return false;

    const auto firstAim = load<F64x2>(&kAims[first & kDirectionBits]);
    const auto secondAim = load<F64x2>(&kAims[second & kDirectionBits]);
    const F64x2 nextX = originX + (column + __builtin_shufflevector(firstAim, secondAim, 0, 2)) * width;
    const F64x2 nextY = originY + (line + __builtin_shufflevector(firstAim, secondAim, 1, 3)) * height;
    const auto inSight = std::bit_cast<I64x2>(I32x4{first, first, second, second} >= kInSight);
    const F64x2 dx = (inSight ? goalX : nextX) - x;
    const F64x2 dy = (inSight ? goalY : nextY) - y;
    const F64x2 size = squareRoot(dx * dx + dy * dy);
    const F64x2 velocityX = dx / size * pace;
    const F64x2 velocityY = dy / size * pace;
    // This is NaN unless the speed is finite and the size is not 0.
    const F64x2 probe = velocityX * F64x2{};
    if (!both(probe == F64x2{})) return false;
    setPair(vx, row, velocityX);
    setPair(vy, row, velocityY);
    return true;
  };

  for (int row = 0; row < set.count; row += 2) {
    if (row + 1 < set.count && steerPair(row)) continue;
    for (int single = row; single < std::min(row + 2, set.count); ++single) steerOne(single);
  }
}

}  // namespace gamemath::navigation
