#pragma once

#include "navigation/flow_field.hpp"
#include "navigation/moves.hpp"

namespace gamemath::navigation {

/// Gives each node of a field that has been searched a point to head for.
class Aiming {
 public:
  /// `uneven` is null if the grid has no costs.
  Aiming(FlowField& field, const StepTable& steps, bool diagonal, const BitGrid* uneven);
  /// Takes the nodes by their indexes, in rising waves.
  void run(std::span<const int> order);

 private:
  using Aim = FlowField::Aim;

  /// The straight and the diagonal step that a heading lies between. They are one if it runs along it.
  struct Fork {
    int straight;
    int diagonal;
  };

  [[nodiscard]] static Cell turnOf(const Aim& aim) { return {aim.turnX, aim.turnY}; }
  [[nodiscard]] const Aim& aimAt(int index) const { return field_.aims_[std::abs(numbers_[index])]; }
  int addAim(Vec2 point, Cell turn, int far = 0);

  void aimSeed(int index, Cell node);
  void aim(int index, Cell node);
  /// Null unless both steps are allowed, and go down the field.
  [[nodiscard]] std::optional<Fork> forkToward(Cell way, int index, unsigned moves) const;
  [[nodiscard]] bool losesLittle(Cell way, int index, Fork fork) const;
  [[nodiscard]] int choose(Cell node, int index, Fork fork) const;
  [[nodiscard]] bool hasCornerAhead(Cell way, unsigned around) const;

  FlowField& field_;
  const StepTable& steps_;
  const std::array<std::uint8_t, 512>& moves_;
  bool diagonal_;
  const BitGrid* uneven_;
  const double* distances_;
  int* numbers_;
};

}  // namespace gamemath::navigation
