#include "navigation/nav_grid.hpp"

#include "navigation/limits.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {

void NavGrid::fill(const Layout& layout, std::span<const std::uint32_t> tiles,
                   std::span<const TileCost> costs, bool othersBlock) {
  assert(layout.size.x <= kMaxSide && layout.size.y <= kMaxSide && layout.box().area() <= kMaxCells);
  terrain_.fill(layout, tiles, costs, othersBlock);
  // Most games use no other, and would rather wait while a level loads.
  clearanceFor(0);
}

void NavGrid::setTile(Cell cell, std::uint32_t tile) {
  assert(layout().box().contains(cell));
  if (!terrain_.set(cell, tile)) return;
  for (int k = 0; k < count_; ++k) update(*clearances_[k], CellBox::of(cell));
}

Clearance& NavGrid::clearanceFor(double radius) {
  wanted_.measure(layout(), radius);
  int place = 0;
  while (place < count_ && clearances_[place]->footprint != wanted_) ++place;
  if (place == count_) {
    // It is counted only when it is whole, since memory may run out on the way.
    place = count_ = std::min(count_, kKeptClearances - 1);
    if (!clearances_[place]) clearances_[place] = std::make_unique<Clearance>();
    Clearance& clearance = *clearances_[place];
    clearance.footprint.measure(layout(), radius);
    clearance.open.reset(layout().size);
    clearance.stops.reset(layout().size);
    clearance.regions.reset(clearance.open);
    update(clearance, layout().box());
    ++count_;
  }
  for (; place > 0; --place) clearances_[place].swap(clearances_[place - 1]);
  return *clearances_[0];
}

void NavGrid::update(Clearance& clearance, CellBox box) const {
  const CellBox affected = box.grown(clearance.footprint.reach());
  clearance.footprint.erode(terrain_.floor(), affected, clearance.open);
  clearance.stops.update(affected.grown({1, 1}).within(layout().box()), clearance.open, terrain_);
  clearance.regions.invalidate(affected);
}

}  // namespace gamemath::navigation
