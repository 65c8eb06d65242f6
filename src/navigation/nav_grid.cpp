#include "navigation/nav_grid.hpp"

#include "navigation/limits.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {

void NavGrid::fill(const Layout& layout, const Patch& map, const LegendDefinition& legend) {
  assert(layout.size.x <= kMaxSide && layout.size.y <= kMaxSide && layout.box().area() <= kMaxCells);
  terrain_.reset(layout, legend);
  terrain_.paste(map);
  // Most games use no other, and would rather wait while a level loads.
  clearanceFor(0);
}

void NavGrid::setArea(const Patch& patch, const LegendDefinition* legend) {
  // If memory runs out on the way, no clearance is left stale.
  const int count = std::exchange(count_, 0);
  const CellBox changed = terrain_.paste(patch, legend);
  for (int k = 0; k < count && !changed.empty(); ++k) clearances_[k]->update(terrain_, changed);
  count_ = count;
}

Clearance& NavGrid::clearanceFor(double radius) {
  wanted_.measure(layout(), radius);
  const double berth = berthFor(layout(), radius);
  const auto serves = [&](const Clearance& clearance) {
    return clearance.footprint == wanted_ && (clearance.berth == berth || !terrain_.solids().hasShapes());
  };
  int place = 0;
  while (place < count_ && !serves(*clearances_[place])) ++place;
  if (place == count_) {
    // It is counted only when it is whole, since memory may run out on the way.
    place = count_ = std::min(count_, kKeptClearances - 1);
    if (!clearances_[place]) clearances_[place] = std::make_unique<Clearance>();
    clearances_[place]->reset(terrain_, radius);
    ++count_;
  }
  for (; place > 0; --place) clearances_[place].swap(clearances_[place - 1]);
  return *clearances_[0];
}

}  // namespace gamemath::navigation
