// A node heads straight for the next turn of its way, however far off. It learns of that turn from the two
// neighbours that the line passes between, so no line is ever traced.
//
//     . . . . . . . *       The nodes above the line from * through K head for *. Where the wall forbids the
//     . . . . K . . .       step toward it, a node takes its neighbour K as a new turn, and hands that on.
//     k k k k # # # #       A node whose two neighbours disagree asks which side of that line it is on.
//
// A heading is kept only if both of those steps are allowed and go down the field. So whatever a node
// believes of distant walls, a walker in its cell gets nearer to a goal.
//
// A walker is seldom on a node. With a corner just ahead it heads for a point on the node's line, one step
// on, which draws it to where it fits, and so pulls it round the corner.
#include "navigation/aiming.hpp"

namespace gamemath::navigation {
namespace {

constexpr unsigned kAllOpen = 511;
/// The share of a step's cost that a heading may waste, where it crosses other ground.
constexpr double kMostLoss = 0.1;
/// Within this many cells of a goal, a walker by a corner looks for a straight line to it.
constexpr int kNearGoal = 7;

int signOf(int value) { return int{value > 0} - int{value < 0}; }

}  // namespace

Aiming::Aiming(FlowField& field, const StepTable& steps, bool diagonal, const BitGrid* uneven)
    : field_(field),
      steps_(steps),
      moves_(moveTable(diagonal)[kNoDirection]),
      diagonal_(diagonal),
      uneven_(uneven),
      distances_(field.distances_.data()),
      numbers_(field.aimNumbers_.data()) {}

[[gnu::noinline]] int Aiming::addAim(Vec2 point, Cell turn, int far) {
  const int number = field_.aims_.size();
  field_.aims_.push({point, static_cast<std::uint16_t>(turn.x), static_cast<std::uint16_t>(turn.y),
                     far > 0 ? far : number});
  return number;
}

[[gnu::noinline]] void Aiming::run(std::span<const int> order) {
  field_.aims_.assign(1, {{std::nan(""), std::nan("")}});
  const int stride = field_.open_.stride();
  const double rowsPerIndex = 1.0 / stride;
  for (const int index : order) {
    if (numbers_[index] != FlowField::kNoAim) continue;
    const int row = truncate((index + 0.5) * rowsPerIndex);
    const Cell node{index - row * stride, row};
    if (field_.arrivals_[index] == kNoDirection)
      aimSeed(index, node);
    else
      aim(index, node);
  }
  for (const FlowField::Goal& goal : field_.goals_) numbers_[goal.index] = -std::abs(numbers_[goal.index]);
}

void Aiming::aimSeed(int index, Cell node) {
  const FlowField::Goal* goal = std::ranges::lower_bound(field_.goals_, index, {}, &FlowField::Goal::index);
  assert(goal != field_.goals_.end() && goal->index == index);
  numbers_[index] =
      addAim(goal->isPlain ? goal->point : field_.nodes_.centreOf(node + field_.window_.min), node);
}

[[gnu::always_inline]] inline std::optional<Aiming::Fork> Aiming::forkToward(Cell way, int index,
                                                                             unsigned moves) const {
  const int across = std::abs(way.x);
  const int down = std::abs(way.y);
  const Cell signs{signOf(way.x), signOf(way.y)};
  const Fork fork{directionOf({across >= down ? signs.x : 0, down >= across ? signs.y : 0}),
                  directionOf(signs)};
  if (((moves >> fork.straight) & (moves >> fork.diagonal) & 1) == 0) return std::nullopt;
  for (const int direction : {fork.straight, fork.diagonal}) {
    const int next = index + steps_.offsets[direction];
    if (numbers_[next] == FlowField::kNoAim || distances_[next] >= distances_[index]) return std::nullopt;
  }
  if (uneven_ != nullptr && !losesLittle(way, index, fork)) return std::nullopt;
  return fork;
}

bool Aiming::losesLittle(Cell way, int index, Fork fork) const {
  const double factor = field_.factorAt(index);
  const auto lossBy = [&](int direction) {
    const int next = index + steps_.offsets[direction];
    return distances_[next] + steps_.halfLengths[direction] * (factor + field_.factorAt(next)) -
           distances_[index];
  };
  const double share = static_cast<double>(std::min(std::abs(way.x), std::abs(way.y))) /
                       std::max(std::abs(way.x), std::abs(way.y));
  return (1 - share) * lossBy(fork.straight) + share * lossBy(fork.diagonal) <=
         kMostLoss * steps_.lengths[fork.straight] * factor;
}

// If the lines to the two turns cross those of the neighbours, the nearer hides the further.
int Aiming::choose(Cell node, int index, Fork fork) const {
  const Aim& first = aimAt(index + steps_.offsets[fork.straight]);
  const Aim& second = aimAt(index + steps_.offsets[fork.diagonal]);
  if (turnOf(first) == turnOf(second)) return first.far;
  const Layout& nodes = field_.nodes_;
  const Vec2 toFirst = nodes.spanOf(turnOf(first) - node);
  const Vec2 toSecond = nodes.spanOf(turnOf(second) - node);
  const Cell a = kSteps[fork.straight];
  const Cell b = kSteps[fork.diagonal];
  if (cross(toFirst, toSecond) * (a.x * b.y - a.y * b.x) < 0)
    return lengthSq(toFirst) <= lengthSq(toSecond) ? first.far : second.far;
  const auto costBy = [&](const Aim& aim, Vec2 way) {
    return length(way) * field_.factorAt(index) + distances_[field_.open_.indexOf(turnOf(aim))];
  };
  return costBy(first, toFirst) <= costBy(second, toSecond) ? first.far : second.far;
}

// Along an unbroken wall of whole tiles there is nothing to catch on.
bool Aiming::hasCornerAhead(Cell way, unsigned around) const {
  const auto isOpen = [&](int x, int y) { return ((around >> (3 * y + x + 4)) & 1) != 0; };
  const bool isRagged = field_.solids_.hasShapes();
  for (const int side : {-1, 1}) {
    if (way.x != 0 && !isOpen(signOf(way.x), side) && (isRagged || isOpen(0, side))) return true;
    if (way.y != 0 && !isOpen(side, signOf(way.y)) && (isRagged || isOpen(side, 0))) return true;
  }
  return false;
}

[[gnu::always_inline]] inline void Aiming::aim(int index, Cell node) {
  const unsigned around = neighbourhoodAt(field_.open_.bytes(), index, field_.open_.stride());
  const unsigned moves = moves_[around];
  const int arrival = field_.arrivals_[index];
  const Cell parent = node - kSteps[arrival];
  const Aim& inherited = aimAt(index - steps_.offsets[arrival]);

  int number = FlowField::kNoAim;
  Cell way = turnOf(inherited) - node;
  if (const std::optional<Fork> fork = forkToward(way, index, moves)) {
    number = inherited.far;
    if (aimAt(index + steps_.offsets[fork->straight]).far != number ||
        aimAt(index + steps_.offsets[fork->diagonal]).far != number) {
      number = choose(node, index, *fork);
      way = turnOf(field_.aims_[number]) - node;
      if (!forkToward(way, index, moves)) number = FlowField::kNoAim;
    }
  }
  const Layout& nodes = field_.nodes_;
  const Cell corner = field_.window_.min;
  if (number == FlowField::kNoAim) {
    way = parent - node;
    number = addAim(nodes.centreOf(parent + corner), parent);
  }

  const bool isRough = bitAt(field_.rough_.bytes(), index);
  const bool isUneven = uneven_ != nullptr && bitAt(uneven_->bytes(), index);
  if (diagonal_ && !isRough && !isUneven && (around == kAllOpen || !hasCornerAhead(way, around))) {
    numbers_[index] = number;
    return;
  }
  const int steps = std::max(std::abs(way.x), std::abs(way.y));
  const bool isNearGoal =
      steps <= kNearGoal && field_.arrivals_[field_.open_.indexOf(node + way)] == kNoDirection;
  number = addAim(nodes.centreOf(node + corner) + nodes.spanOf(way) / steps, node + way, number);
  numbers_[index] = isRough || isNearGoal ? -number : number;
}

}  // namespace gamemath::navigation
