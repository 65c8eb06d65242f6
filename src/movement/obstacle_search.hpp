#pragma once

#include "movement/obstacle.hpp"
#include "shapes/convex.hpp"

namespace gamemath {

/// Calls `visit(piece)` for the pieces of a concave shape that `area` may meet as it moves by `delta`, up to
/// the fraction `limit` of the move. `visit` may lower that.
template <class Visit>
void forPieces(const Shape& shape, const Shape& area, Vec2 delta, const double& limit, Visit visit) {
  const Aabb box =
      ConvexParts(area).hull().boundsIn(shape.origin(), shape.turn).grown(shape.roundingError().margin());
  Probe probe = delta == Vec2{} ? Probe::overlap(box) : Probe::cast(box, unrotate(delta, shape.turn));
  probe.layers.mask = Polygon::kPieces;
  TreeSearch pieces;
  pieces.start(shape.polygon->nodes(), probe);
  for (int piece = pieces.next(probe); piece >= 0; piece = pieces.next(probe)) {
    visit(piece);
    probe.limit = limit;
  }
}

/// Calls `visit(obstacle)`, in no set order, for all that a mover may touch from anywhere in `positions` as
/// that box moves by `delta`. `visit` returns the fraction of the move that still matters, or -1 to stop.
/// Only bodies for which `wants(traits)` is true are opened.
template <class Wants, class Visit>
void forObstacles(Obstacle::Store& store, World& world, const Filter& filter, const MoverShape& mover,
                  const Aabb& positions, Vec2 delta, Wants wants, Visit visit) {
  const Aabb box = Aabb{positions.min + mover.bounds.min, positions.max + mover.bounds.max}.grown(
      kFloorReach * mover.slop);
  const Shape area = Shape::rectangle(box);
  double limit = 1;
  Search search(world, filter, area, delta);
  while (const Body* body = search.nextBody()) {
    if (!wants(body->traits)) continue;
    while (const Surface* surface = search.nextSurface()) {
      const auto meet = [&](int moverPiece, int piece) {
        if (limit < 0) return;
        Obstacle obstacle(store, mover, moverPiece, *surface, piece, body->traits.isStatic);
        limit = visit(obstacle);
      };
      const auto meetPiece = [&](int piece) {
        if (!mover.shape.isConcave()) return meet(Obstacle::kWhole, piece);
        for (int own = 0; own < mover.shape.polygon->pieces.count; ++own) meet(own, piece);
      };
      if (surface->shape.isConcave())
        forPieces(surface->shape, area, delta, limit, meetPiece);
      else
        meetPiece(Obstacle::kWhole);
      if (limit < 0) return;
      if (limit < 1) search.limitTo(limit);
    }
  }
}

}  // namespace gamemath
