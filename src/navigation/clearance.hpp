#pragma once

#include "navigation/entrance.hpp"
#include "navigation/footprint.hpp"
#include "navigation/jump_stops.hpp"
#include "navigation/regions.hpp"

namespace gamemath::navigation {

/// How far a walker's nodes keep from shapes: its radius, but at least half a cell, and rounded up a little
/// so that walkers of much the same size share a clearance.
double berthFor(const Layout& layout, double radius);

/// The map as the walkers of one footprint and berth see it. All of it follows from the terrain as it is now.
class Clearance {
 public:
  void reset(const Terrain& terrain, double radius);
  /// The cells of `box` have changed.
  void update(const Terrain& terrain, CellBox box);

  /// A point's nearest entrance to each region that it has one to, the nearest first.
  void findEntrances(const Solids& solids, Vec2 point, double radius, Buffer<Cell>& entrances);

  Footprint footprint;
  double berth = 0;
  /// Has a cell centred on each node.
  Layout nodes;
  BitGrid open;
  /// The nodes whose cells may hold a part of a shape. The cell of any other open node is plain: every point
  /// of it leads to the node.
  BitGrid rough;
  JumpStops stops;
  Regions regions;

 private:
  /// A node that has room, but is so near to a piece that a step from it might not.
  struct TightNode {
    Cell node;
    Vec2 toPiece;
  };

  void closeNear(const Solids& solids, Cell cell, CellBox box);
  [[nodiscard]] bool hasBlockedStep(const Solids& solids, TightNode tight) const;

  /// The nodes where the walker fits.
  BitGrid roomy_;
  Buffer<TightNode> tight_;
  bool hadShapes_ = false;
};

}  // namespace gamemath::navigation
