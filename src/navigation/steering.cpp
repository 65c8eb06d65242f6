// FlowField::steer. Most rows only look up their cell's aim, four at a time, in the arithmetic of
// directionAt. The rest are taken one by one: those at a goal, among shapes, off the map, or as wide as a
// door.
#include "navigation/flow_field.hpp"

namespace gamemath::navigation {
namespace {

/// A rectangle that is within this share of a corridor's width fits it exactly.
constexpr double kExactFit = 0.01;
/// Without `dt`, the share of its offset from a line that a row makes up in a second. From 30 to 80 frames a
/// second, that is between a half and one and a half in each, so even the last bit of a float is made up.
constexpr double kLiningUpRate = 42;
/// The most of its speed that a row spends on that.
constexpr double kLiningUpShare = 0.8;

void setQuad(Column column, int row, F64x2 low, F64x2 high) {
  if (column.type == Column::Type::Float32) return store(column.floats() + row, narrow(low, high));
  store(column.doubles() + row, low);
  store(column.doubles() + row + 2, high);
}

}  // namespace

// A rectangle as wide as a door enters it only from the very line through its middle. Heading for a point on
// that line would bring it ever nearer, and never there.
std::optional<Vec2> FlowField::linedUp(Vec2 centre, Vec2 size, double speed, double dt) const {
  const Cell own = nodeAt(nodes_, centre);
  if (!window_.contains(own) || !isPlain(own) || speed <= 0) return std::nullopt;
  const int number = aimNumberOf(own);
  if (aims_[number].far == number) return std::nullopt;
  const Vec2 aim = aims_[number].point;
  for (const auto [across, along] : {std::pair{&Vec2::x, &Vec2::y}, std::pair{&Vec2::y, &Vec2::x}}) {
    if (aim.*across != nodes_.centreOf(own).*across ||
        std::abs(std::abs(size.*across) - width_.*across) >= kExactFit * width_.*across)
      continue;
    const Vec2 way = aim - centre;
    const double most = kLiningUpShare * speed;
    Vec2 velocity;
    velocity.*across = std::clamp(way.*across * (dt > 0 ? 1 / dt : kLiningUpRate), -most, most);
    const double rest = std::sqrt(speed * speed - velocity.*across * velocity.*across);
    velocity.*along = std::copysign(lesser(rest, std::abs(way.*along) / dt), way.*along);
    return velocity;
  }
  return std::nullopt;
}

Vec2 FlowField::velocityOf(const Set& set, int row, Vec2 centre, double speed, double dt) const {
  if (window_.empty()) return {};
  if (!set.round) {
    if (const std::optional<Vec2> velocity = linedUp(centre, {set.width[row], set.height[row]}, speed, dt))
      return *velocity;
  }
  const Vec2 way = aimFrom(centre) - centre;
  // A row that is as near as its columns can hold has arrived.
  const double epsilon = set.x.type == Column::Type::Float32 ? 0x1p-24 : 0x1p-52;
  if (dt > 0 && largestPart(way) <= epsilon * std::max(largestPart(centre), largestPart(set.positionOf(row))))
    return {};
  return normalize(way) * lesser(speed, length(way) * (1 / dt));
}

void FlowField::steer(const Set& set, Column speed, Column vx, Column vy, double dt) const {
  dt = std::abs(dt);
  const auto steerOne = [&](int row) {
    const Vec2 centre =
        set.positionOf(row) + (set.round ? Vec2{} : Vec2{set.width[row], set.height[row]} / 2);
    if (!std::isfinite(centre.x) || !std::isfinite(centre.y) || !std::isfinite(speed[row])) return;
    const Vec2 velocity = velocityOf(set, row, centre, speed[row], dt);
    vx.set(row, velocity.x);
    vy.set(row, velocity.y);
  };

  const Column xs = set.x;
  const Column ys = set.y;
  const bool round = set.round;
  const F64x2 originX = splat(nodes_.origin.x);
  const F64x2 originY = splat(nodes_.origin.y);
  const F64x2 scaleX = splat(1 / nodes_.tileSize.x);
  const F64x2 scaleY = splat(1 / nodes_.tileSize.y);
  const F64x2 left = splat(static_cast<double>(window_.min.x));
  const F64x2 top = splat(static_cast<double>(window_.min.y));
  const F64x2 right = splat(static_cast<double>(window_.end.x));
  const F64x2 bottom = splat(static_cast<double>(window_.end.y));
  const F64x2 stride = splat(static_cast<double>(open_.stride()));
  const F64x2 biasedFirst = splat(kIntegerBias + indexOf({0, 0}));
  const F64x2 rate = splat(1 / dt);
  const int* marks = marks_.data();
  const Aim* aims = aims_.data();

  struct Pair {
    F64x2 vx, vy;
    I64x2 isDone;
  };
  const auto steerPair = [&](int row) __attribute__((always_inline)) -> Pair {
    F64x2 x = xs.pairAt(row);
    F64x2 y = ys.pairAt(row);
    if (!round) {
      x += set.width.pairAt(row) / 2;
      y += set.height.pairAt(row) / 2;
    }
    const F64x2 column = __builtin_elementwise_floor((x - originX) * scaleX);
    const F64x2 line = __builtin_elementwise_floor((y - originY) * scaleY);
    I64x2 isDone = (column >= left) & (column < right) & (line >= top) & (line < bottom);
    const auto index =
        std::bit_cast<I32x4>(std::bit_cast<I64x2>(line * stride + column + biasedFirst) & isDone);
    const int first = std::max(marks[index[0]], 0) >> kMarkShift;
    const int second = std::max(marks[index[2]], 0) >> kMarkShift;
    if (!round && (aims[first].far != first || aims[second].far != second)) {
      const auto differs = [&](Column sizes, double width) {
        return magnitude(magnitude(sizes.pairAt(row)) - width) >= kExactFit * width;
      };
      isDone &= differs(set.width, width_.x) & differs(set.height, width_.y);
    }
    const auto firstAim = load<F64x2>(&aims[first].point);
    const auto secondAim = load<F64x2>(&aims[second].point);
    const F64x2 dx = __builtin_shufflevector(firstAim, secondAim, 0, 2) - x;
    const F64x2 dy = __builtin_shufflevector(firstAim, secondAim, 1, 3) - y;
    const F64x2 size = squareRoot(dx * dx + dy * dy);
    const F64x2 wanted = speed.pairAt(row);
    const F64x2 pace = lesser(wanted, size * rate);
    // False for no aim, and for a speed that is not finite.
    isDone &= size + wanted * 0 > 0;
    return {dx / size * pace, dy / size * pace, isDone};
  };

  int row = 0;
  for (; row + 4 <= set.count && !window_.empty(); row += 4) {
    const Pair low = steerPair(row);
    const Pair high = steerPair(row + 2);
    const unsigned undone = laneBits(narrow(low.isDone, high.isDone)) ^ kAllLaneBits;
    if (undone == 0) {
      setQuad(vx, row, low.vx, high.vx);
      setQuad(vy, row, low.vy, high.vy);
      continue;
    }
    setQuad(vx, row, low.isDone ? low.vx : vx.pairAt(row), high.isDone ? high.vx : vx.pairAt(row + 2));
    setQuad(vy, row, low.isDone ? low.vy : vy.pairAt(row), high.isDone ? high.vy : vy.pairAt(row + 2));
    for (unsigned rest = undone; rest != 0; rest &= rest - 1) steerOne(row + std::countr_zero(rest));
  }
  for (; row < set.count; ++row) steerOne(row);
}

}  // namespace gamemath::navigation
