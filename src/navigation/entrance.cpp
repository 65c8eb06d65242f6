#include "navigation/entrance.hpp"

namespace gamemath::navigation {

std::optional<Cell> NearbyNodes::take() {
  if (left_ == 0) return std::nullopt;
  int best = std::countr_zero(left_);
  for (Bits rest = left_; rest != 0; rest &= rest - 1) {
    if (scores_[std::countr_zero(rest)] < scores_[best]) best = std::countr_zero(rest);
  }
  left_ ^= Bits{1} << best;
  taken_ |= Bits{1} << best;
  return corner_ + Cell{best % 8, best / 8};
}

std::optional<Cell> NearbyNodes::takeEntrance(const Solids& solids, const Layout& nodes, Vec2 point,
                                              double radius) {
  std::optional<Cell> node = take();
  while (node && !solids.leads(point, nodes.centreOf(*node), radius)) node = take();
  return node;
}

void NearbyNodes::dropJoinedTo(Cell node) {
  Bits joined = Bits{1} << placeOf(node);
  for (Bits before = 0; joined != before;) {
    before = joined;
    joined |= (joined << 1 | joined >> 1 | joined << 8 | joined >> 8) & (left_ | taken_);
  }
  left_ &= ~joined;
}

}  // namespace gamemath::navigation
