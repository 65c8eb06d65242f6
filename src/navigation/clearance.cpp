// Searches know only which nodes are open, and take any step between two. Among whole tiles, such a step
// has room if its ends do. Among shapes it may not: a fence can pass between two nodes, or two posts can
// leave a gap that is too narrow. So a node is also closed if its half of a step is blocked. A step that only
// grazes a corner is kept, since a walker slides past, and closing it would lose gaps that are wide enough.
#include "navigation/clearance.hpp"

#include "navigation/moves.hpp"

namespace gamemath::navigation {

double berthFor(const Layout& layout, double radius) {
  constexpr double kBerthsPerSide = 32;
  const double unit = layout.shortSide() / kBerthsPerSide;
  return std::max(std::ceil((radius - layout.touching()) / unit), kBerthsPerSide / 2) * unit;
}

void Clearance::reset(const Terrain& terrain, double radius) {
  const Layout& layout = terrain.layout();
  footprint.measure(layout, radius);
  berth = berthFor(layout, radius);
  nodes = layout;
  nodes.origin = layout.origin - layout.spanOf(footprint.shift()) / 2;
  for (BitGrid* bits : {&roomy_, &open, &rough}) bits->reset(layout.size);
  stops.reset(layout.size);
  regions.reset(open);
  update(terrain, layout.box());
}

void Clearance::update(const Terrain& terrain, CellBox box) {
  const Solids& solids = terrain.solids();
  const Cell shift = footprint.shift();
  // A step's test looks past a piece by the walker's width. The shapes that were here may just have gone.
  const Cell shapeReach = nodes.cellNear({2 * berth, 2 * berth}) + Cell{2, 2};
  const bool meetsShapes = solids.hasShapes() || hadShapes_;
  hadShapes_ = solids.hasShapes();
  box = box.grown(meetsShapes ? shapeReach : footprint.reach() + shift).within(nodes.box());
  footprint.erode(solids.floor(), box, roomy_);

  tight_.clear();
  if (meetsShapes) {
    forEachSpan(box, [&](Cell first, int count) {
      const auto shapedAt = [&](int left, int up) { return solids.shaped().from(first - Cell{left, up}); };
      rough.write(first, count,
                  shapedAt(0, 0) | shapedAt(shift.x, 0) | shapedAt(0, shift.y) | shapedAt(shift.x, shift.y));
    });
    forEachSetCell(solids.shaped(), box.grown(shapeReach).within(nodes.box()),
                   [&](Cell cell) { closeNear(solids, cell, box); });
  }
  open.copy(box, roomy_, {});
  for (const TightNode tight : tight_) {
    if (open.at(tight.node) && hasBlockedStep(solids, tight)) open.write(tight.node, 1, 0);
  }
  stops.update(box.grown({1, 1}).within(nodes.box()), open, terrain);
  regions.invalidate(box);
}

[[gnu::noinline]] void Clearance::closeNear(const Solids& solids, Cell cell, CellBox box) {
  const Layout& layout = solids.layout();
  if (!solids.floor().at(cell)) return;
  if (box.contains(cell) && roomy_.at(cell) && solids.covers(cell, nodes.centreOf(cell)))
    roomy_.write(cell, 1, 0);

  const Aabb own = layout.localBoxOf(cell);
  const double roomSq = (berth - layout.touching()) * (berth - layout.touching());
  const double tightSq = berth * berth + lengthSq(layout.tileSize) / 4;
  const Vec2 firstNode = (layout.tileSize - layout.spanOf(footprint.shift())) / 2;
  const Aabb reach = own.grown(std::sqrt(tightSq)).moved(-firstNode);
  const CellBox near{layout.cellNear(reach.min) + Cell{1, 1}, layout.cellNear(reach.max) + Cell{1, 1}};
  forEachSetCell(roomy_, near.within(box), [&](Cell node) {
    const Vec2 place = firstNode + layout.spanOf(node);
    solids.forEachPiece(cell, [&](const Piece& piece) {
      const Gap gap = gapBetween(place, place, piece, own);
      if (gap.distanceSq < roomSq)
        roomy_.write(node, 1, 0);
      else if (gap.distanceSq < tightSq)
        tight_.push({node, gap.onSolid - place});
    });
  });
}

[[gnu::noinline]] bool Clearance::hasBlockedStep(const Solids& solids, TightNode tight) const {
  const Vec2 from = nodes.centreOf(tight.node);
  const double room = berth - 2 * nodes.touching();
  const unsigned around = neighbourhoodAt(roomy_.bytes(), roomy_.indexOf(tight.node), roomy_.stride());
  for (unsigned rest = moveTable(true)[kNoDirection][around]; rest != 0; rest &= rest - 1) {
    const Vec2 half = nodes.spanOf(kSteps[std::countr_zero(rest)]) / 2;
    if (dot(tight.toPiece, half) <= 0 || lengthSq(tight.toPiece) > berth * berth + lengthSq(half)) continue;
    const Gap gap = solids.nearest(from, from + half, room);
    if (gap.distanceSq == kInfinity) continue;
    if (gap.distanceSq < berth * berth / 4) return true;
    const Vec2 beside = solids.layout().origin + gap.onSolid + withLength(gap.onLine - gap.onSolid, berth);
    // Past the end of the half, the other node answers for the step.
    const bool isAlongside = std::abs(dot(gap.onLine - gap.onSolid, half)) <= nodes.touching() * length(half);
    if (isAlongside && !solids.isClear(beside, beside, room)) return true;
  }
  return false;
}

void Clearance::findEntrances(const Solids& solids, Vec2 point, double radius, Buffer<Cell>& entrances) {
  entrances.clear();
  if (!solids.isOnFloor(point)) return;
  const Cell own = nodeAt(nodes, point);
  if (open.at(own) && !solids.hasShapes()) return entrances.push(own);
  NearbyNodes nearby(open, nodes.box(), own, kEntranceReach,
                     [&](Cell node) { return distanceSq(point, nodes.centreOf(node)); });
  if (open.at(own) && !rough.at(own)) {
    entrances.push(own);
    nearby.dropJoinedTo(own);
  }
  while (const std::optional<Cell> node = nearby.takeEntrance(solids, nodes, point, radius)) {
    nearby.dropJoinedTo(*node);
    if (std::ranges::none_of(entrances, [&](Cell other) { return regions.joins(other, *node); }))
      entrances.push(*node);
  }
}

}  // namespace gamemath::navigation
