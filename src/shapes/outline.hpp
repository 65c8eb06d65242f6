#pragma once

#include <span>

#include "index/box_tree.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Leaves in `kept` the indices of a ring's real corners: no repeats, and none in line with its neighbours.
/// A flat ring keeps its two ends, or its one point.
void findCorners(std::span<const Vec2> ring, Buffer<int>& kept);

/// Whether a ring of real corners is convex, in either winding.
bool isConvex(std::span<const Vec2> ring);

/// Fails if two edges of a ring of real corners meet, but for neighbours. `numbers` names the points.
/// The last two are scratch.
void requireSimple(std::span<const Vec2> ring, const int* numbers, BoxTree& edgeTree,
                   Buffer<BoxEntry>& edgeBoxes);

/// Sorts `points`, and leaves their hull in `hull`, turning from +x toward +y.
void convexHull(std::span<Vec2> points, Buffer<Vec2>& hull);

}  // namespace gamemath
