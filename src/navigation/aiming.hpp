#pragma once

#include "navigation/flow_field.hpp"
#include "navigation/moves.hpp"

namespace gamemath::navigation {

/// Gives each node of a field a point to head for, as the search settles it.
class Aiming {
 public:
  /// `uneven` is null if the grid has no costs. `careful` is scratch.
  Aiming(FlowField& field, const StepTable& steps, bool diagonal, const BitGrid* uneven,
         Buffer<int>& careful);

  struct Settled {
    int index;
    unsigned neighbourhood;
  };
  /// Takes the waves in rising order. Some nodes may have come before.
  void aim(std::span<const Settled> wave);
  void finish();

 private:
  using Aim = FlowField::Aim;

  /// The straight and the diagonal step that a heading lies between. They are one if it runs along it.
  struct alignas(16) Fork {
    std::array<int, 2> offsets;
    std::array<std::uint8_t, 2> directions;
    /// A bit for each of the two, and for each straight direction that the heading has a part in.
    std::uint8_t moves;
    std::uint8_t axes;
  };

  [[nodiscard]] static Cell turnOf(const Aim& aim) { return {aim.turnX, aim.turnY}; }
  [[nodiscard]] Cell nodeAt(int index) const;
  int addAim(Vec2 point, Cell turn, int far = 0);

  /// Whether both steps are allowed, and go down the field. If not, they may lead out of the window.
  [[nodiscard]] bool descends(const Fork& fork, int index, unsigned moves) const;
  [[nodiscard]] bool losesLittle(const Fork& fork, Cell way, int index) const;
  [[nodiscard]] int choose(const Fork& fork, Cell node, int index) const;
  int markOf(int index, unsigned moves);

  FlowField& field_;
  const StepTable& steps_;
  bool diagonal_;
  const BitGrid* uneven_;
  /// Whether more than corners can make a node careful.
  bool isRough_;
  const std::uint8_t* legalMoves_;
  const std::uint8_t* corners_;
  /// The nodes that must stop short of their turns.
  Buffer<int>& careful_;
  const double* distances_;
  int* marks_;
  std::uint64_t rowsPerIndex_;
  /// By the signs of a way's parts, and of the difference of their sizes.
  std::array<Fork, 27> forks_;
};

}  // namespace gamemath::navigation
