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

/// The share of a step's cost that a heading may waste, where it crosses other ground.
constexpr double kMostLoss = 0.1;
/// Within this many cells of a goal, a walker by a corner looks for a straight line to it.
constexpr int kNearGoal = 7;

int forkOf(Cell way) {
  const auto signOf = [](int value) { return int{value > 0} - int{value < 0}; };
  return 13 + signOf(way.x) + 3 * signOf(way.y) + 9 * signOf(std::abs(way.x) - std::abs(way.y));
}

}  // namespace

Aiming::Aiming(FlowField& field, const StepTable& steps, bool diagonal, const BitGrid* uneven,
               Buffer<int>& careful)
    : field_(field),
      steps_(steps),
      diagonal_(diagonal),
      uneven_(uneven),
      isRough_(!diagonal || uneven != nullptr || field.solids_.hasShapes()),
      legalMoves_(moveTable(diagonal)[kNoDirection].data()),
      corners_(cornerTable(field.solids_.hasShapes()).data()),
      careful_(careful),
      distances_(field.distances_.data()),
      marks_(field.marks_.data()),
      rowsPerIndex_((std::uint64_t{1} << 32) / field.open_.stride() + 1) {
  field.aims_.assign(1, {{std::nan(""), std::nan("")}});
  careful.clear();
#pragma clang loop unroll(disable)
  for (int k = 0; k < 27; ++k) {
    const Cell signs{k % 3 - 1, k / 3 % 3 - 1};
    const int lean = k / 9 - 1;
    const std::array<std::uint8_t, 2> directions{
        static_cast<std::uint8_t>(directionOf({lean >= 0 ? signs.x : 0, lean <= 0 ? signs.y : 0})),
        static_cast<std::uint8_t>(directionOf(signs))};
    forks_[k] = {{steps.offsets[directions[0]], steps.offsets[directions[1]]},
                 directions,
                 static_cast<std::uint8_t>(1 << directions[0] | 1 << directions[1]),
                 static_cast<std::uint8_t>(1 << directionOf({signs.x, 0}) | 1 << directionOf({0, signs.y}))};
  }
}

[[gnu::always_inline]] inline Cell Aiming::nodeAt(int index) const {
  const int stride = field_.open_.stride();
  int row = static_cast<int>(index * rowsPerIndex_ >> 32);
  row -= int{row * stride > index};
  return {index - row * stride, row};
}

[[gnu::always_inline]] inline int Aiming::addAim(Vec2 point, Cell turn, int far) {
  const int number = field_.aims_.size();
  field_.aims_.push({point, static_cast<std::uint16_t>(turn.x), static_cast<std::uint16_t>(turn.y),
                     far > 0 ? far : number});
  return number;
}

[[gnu::always_inline]] inline bool Aiming::descends(const Fork& fork, int index, unsigned moves) const {
  const auto gains = [&](int offset) { return distances_[index + offset] < distances_[index]; };
  return (moves & fork.moves) == fork.moves && gains(fork.offsets[0]) && gains(fork.offsets[1]);
}

[[gnu::noinline]] bool Aiming::losesLittle(const Fork& fork, Cell way, int index) const {
  const double factor = field_.factorAt(index);
  const auto lossBy = [&](int k) {
    const int next = index + fork.offsets[k];
    return distances_[next] + steps_.halfLengths[fork.directions[k]] * (factor + field_.factorAt(next)) -
           distances_[index];
  };
  const double share = static_cast<double>(std::min(std::abs(way.x), std::abs(way.y))) /
                       std::max(std::abs(way.x), std::abs(way.y));
  return (1 - share) * lossBy(0) + share * lossBy(1) <=
         kMostLoss * steps_.lengths[fork.directions[0]] * factor;
}

// If the lines to the two turns cross those of the neighbours, the nearer hides the further.
int Aiming::choose(const Fork& fork, Cell node, int index) const {
  const std::array numbers{marks_[index + fork.offsets[0]] >> FlowField::kMarkShift,
                           marks_[index + fork.offsets[1]] >> FlowField::kMarkShift};
  if (numbers[0] == numbers[1]) return numbers[0];
  const std::array turns{turnOf(field_.aims_[numbers[0]]), turnOf(field_.aims_[numbers[1]])};
  const F64x2 x = F64x2{double(turns[0].x - node.x), double(turns[1].x - node.x)} * field_.nodes_.tileSize.x;
  const F64x2 y = F64x2{double(turns[0].y - node.y), double(turns[1].y - node.y)} * field_.nodes_.tileSize.y;
  const Cell a = kSteps[fork.directions[0]];
  const Cell b = kSteps[fork.directions[1]];
  F64x2 costs = x * x + y * y;
  if ((x[0] * y[1] - y[0] * x[1]) * (a.x * b.y - a.y * b.x) >= 0) {
    costs = squareRoot(costs) * field_.factorAt(index) +
            F64x2{distances_[field_.open_.indexOf(turns[0])], distances_[field_.open_.indexOf(turns[1])]};
  }
  return numbers[costs[0] <= costs[1] ? 0 : 1];
}

[[gnu::noinline]] int Aiming::markOf(int index, unsigned moves) {
  const Cell node = nodeAt(index);
  const int arrival = field_.arrivals_[index];
  Cell turn = node;
  Vec2 point;
  if (arrival == kNoDirection) [[unlikely]] {
    const FlowField::Goal* goal = std::ranges::lower_bound(field_.goals_, index, {}, &FlowField::Goal::index);
    assert(goal != field_.goals_.end() && goal->index == index);
    point = goal->isPlain ? goal->point : field_.nodes_.centreOf(node + field_.window_.min);
  } else {
    // It tries its parent's turn, and then the one that the neighbours toward that choose.
    int number = marks_[index - steps_.offsets[arrival]] >> FlowField::kMarkShift;
    for (bool isChosen = false;; isChosen = true) {
      const Cell way = turnOf(field_.aims_[number]) - node;
      const int forkNumber = forkOf(way);
      const Fork& fork = forks_[forkNumber];
      if (!descends(fork, index, moves) || marks_[index + fork.offsets[0]] == 0 ||
          marks_[index + fork.offsets[1]] == 0 || (uneven_ != nullptr && !losesLittle(fork, way, index)))
        break;
      const int tried = number;
      if (!isChosen) number = choose(fork, node, index);
      if (number == tried) return number << FlowField::kMarkShift | forkNumber;
    }
    turn = node - kSteps[arrival];
    point = field_.nodes_.centreOf(turn + field_.window_.min);
  }
  return addAim(point, turn) << FlowField::kMarkShift | forkOf(turn - node);
}

[[gnu::noinline]] void Aiming::aim(std::span<const Settled> wave) {
  const std::uint8_t* arrivals = field_.arrivals_.data();
  const int* offsets = steps_.offsets.data();
  const auto forkIn = [&](int mark) -> const Fork& {
    return forks_[mark & ((1 << FlowField::kMarkShift) - 1)];
  };
  int* marks = marks_;
  careful_.reserve(careful_.size() + wave.size());
  int* careful = careful_.end();
  for (const auto [index, around] : wave) {
    if (marks[index] != 0) continue;
    // Two neighbours that see one turn through one fork leave no other way to see it.
    int mark = marks[index - offsets[arrivals[index]]];
    const Fork& fork = forkIn(mark);
    if (!(descends(fork, index, legalMoves_[around]) && marks[index + fork.offsets[0]] == mark &&
          marks[index + fork.offsets[1]] == mark && mark != 0 && uneven_ == nullptr))
      mark = markOf(index, legalMoves_[around]);
    marks[index] = mark;
    *careful = index;
    int needsCare = int{(corners_[around] & forkIn(mark).axes) != 0};
    if (isRough_)
      needsCare |= int{!diagonal_ || bitAt(field_.rough_.bytes(), index) ||
                       (uneven_ != nullptr && bitAt(uneven_->bytes(), index))};
    careful += needsCare;
  }
  careful_.resize(careful - careful_.data());
}

[[gnu::noinline]] void Aiming::finish() {
  const Layout& nodes = field_.nodes_;
  for (const int index : careful_) {
    const int far = marks_[index] >> FlowField::kMarkShift;
    const Cell node = nodeAt(index);
    const Cell turn = turnOf(field_.aims_[far]);
    const Cell way = turn - node;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    if (steps == 0) continue;
    const bool isNearGoal =
        (int{steps <= kNearGoal} & int{field_.arrivals_[field_.open_.indexOf(turn)] == kNoDirection}) != 0;
    const int mark = addAim(nodes.centreOf(node + field_.window_.min) + nodes.spanOf(way) / steps, turn, far)
                     << FlowField::kMarkShift;
    marks_[index] = bitAt(field_.rough_.bytes(), index) || isNearGoal ? -mark : mark;
  }
  for (const FlowField::Goal& goal : field_.goals_) marks_[goal.index] = -std::abs(marks_[goal.index]);
}

}  // namespace gamemath::navigation
