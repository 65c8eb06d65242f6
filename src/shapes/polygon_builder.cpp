// Every query works on convex rings, so a polygon is prepared once: its outline is cleaned and checked, and
// a concave one is cut into convex pieces, which go in a box tree.
//
// A cut, or seam, is an edge of two pieces, so a point on it only touches each, although it is deep inside
// the polygon. A patch covers it: the kite between the seam's ends and a point inside either neighbour.
//
//      +---------a---------+
//      |       . | .       |      a-b is a seam
//      |     p   |   q     |      a-q-b-p is its patch
//      |       . | .       |
//      +---------b         |
//                |         |
//                +---------+

#include "shapes/polygon_builder.hpp"

#include "shapes/outline.hpp"
#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {

void PolygonBuilder::measure(Polygon& polygon) {
  double twiceArea = 0;
  Vec2 moment;
  polygon.anchor = outline_[0];
  ring_.clear();
  ring_.push({});
  for (int k = 1; k < outline_.size(); ++k) {
    const Vec2 point = outline_[k] - polygon.anchor;
    twiceArea += cross(ring_.back(), point);
    moment = moment + (ring_.back() + point) * cross(ring_.back(), point);
    polygon.reach = greater(polygon.reach, length(point));
    ring_.push(point);
  }
  polygon.area = std::abs(twiceArea) / 2;
  polygon.centroid = twiceArea == 0 ? ring_.back() / 2 : moment / (3 * twiceArea);
  for (const Vec2 point : ring_)
    polygon.radiusAboutCentroid = greater(polygon.radiusAboutCentroid, distance(point, polygon.centroid));
  for (const Vec2 point : outline_)
    polygon.radiusAboutPivot = greater(polygon.radiusAboutPivot, length(point));
  if (twiceArea < 0) std::reverse(ring_.begin() + 1, ring_.end());
}

Piece PolygonBuilder::addRing(std::span<const Vec2> ring, const bool* seams) {
  // A corner that turns by more than this gets an edge of no length across its tip. Without it, a point far
  // beyond the tip would be within rounding of both long edges' lines, and so seem to touch.
  constexpr double kSharpestCosine = -0.75;
  findCorners(ring, kept_);
  const int first = corners_.size();
  const int count = kept_.size();
  const auto along = [&](int k) {
    if (count == 1) return Vec2{k % 2 == 0 ? 1.0 : -1.0, 0};
    return normalize(ring[kept_[(k + 1) % count]] - ring[kept_[k % count]]);
  };
  const int sides = std::max(count, 2);
  for (int k = 0; k < sides; ++k) {
    const int index = kept_[k % count];
    const Vec2 in = along(k + sides - 1);
    if (dot(in, along(k)) < kSharpestCosine)
      corners_.push({ring[index], perp(normalize(in - along(k))), true});
    corners_.push({ring[index], along(k), seams != nullptr && seams[index]});
  }
  return {first, corners_.size() - first};
}

void PolygonBuilder::addPiece(std::uint32_t layer) {
  BoxEntry entry{{}, {layer, kAllLayers}, pieces_.size(), ~pieces_.size()};
  for (const Vec2 point : face_) entry.box.include(point);
  boxes_.push(entry);
  pieces_.push(addRing(face_, faceSeams_.data()));
}

void PolygonBuilder::addPieces() {
  auto& edges = decomposition_.split(ring_);
  faceSeams_.assign(4, true);
  for (int cut = ring_.size(); cut < edges.size(); cut += 2) {
    if (edges[cut].next < 0) continue;
    face_.clear();
    face_.append(std::array{edges[cut].from, edges[cut + 1].inside, edges[cut + 1].from, edges[cut].inside});
    addPiece(Polygon::kPatches);
  }
  // Walking a face unlinks its edges, so each face is met once.
  for (int start = 0; start < edges.size(); ++start) {
    face_.clear();
    faceSeams_.clear();
    for (int edge = start; edges[edge].next >= 0; edge = std::exchange(edges[edge].next, -1)) {
      face_.push(edges[edge].from);
      faceSeams_.push(edge >= ring_.size());
    }
    if (!face_.empty()) addPiece(Polygon::kPieces);
  }
}

Block& PolygonBuilder::fromOutline(std::span<const Vec2> points) {
  assert(!points.empty());
  findCorners(points, kept_);
  if (kept_.size() > kMaxVertices) fail(failures::kTooManyVertices, kept_.size());
  outline_.clear();
  for (const int index : kept_) outline_.push(points[index]);
  const bool convex = isConvex(outline_);
  if (!convex) requireSimple(outline_, kept_.data(), tree_, boxes_);

  Polygon polygon;
  measure(polygon);
  corners_.clear();
  pieces_.clear();
  boxes_.clear();
  if (!convex) {
    addPieces();
    convexHull(ring_, face_);
  }
  polygon.hull = addRing(convex ? ring_ : face_, nullptr);
  tree_.build(boxes_);

  startBlock<Polygon>(block_);
  polygon.outline = appendTo(block_, outline_);
  polygon.corners = appendTo(block_, corners_);
  polygon.pieces = appendTo(block_, pieces_);
  polygon.tree = appendTo(block_, tree_.nodes().data(), static_cast<int>(tree_.nodes().size()));
  headerOf<Polygon>(block_) = polygon;
  return block_;
}

Block& PolygonBuilder::hullOf(std::span<const Vec2> points) {
  ring_.clear();
  ring_.append(points);
  convexHull(ring_, face_);
  return fromOutline(face_);
}

}  // namespace gamemath
