// A seam is a stretch of an edge with a tile on both sides. Seams run along the axes, so all such edges are
// sorted by the line that they lie on, and each line is swept with a count of the shapes on either side of
// it. What has shapes on just one side is drawn. That joins the tops of a row of tiles into one segment, and
// leaves just the exposed part of a wall beside a slope.

#include "world/outliner.hpp"

#include <tuple>

#include "collision/distance.hpp"
#include "pairs/pair_list.hpp"
#include "shapes/core_ring.hpp"
#include "support/failure.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// A chord then strays from its circle by half a percent of the radius.
constexpr int kChordsPerTurn = 32;
constexpr int kUpright = 1;
constexpr int kOneWay = 2;

/// Whether an edge of a tile, counted from its top, is between two solid cells. The sweep would drop those
/// too, but they are nearly all of the edges of a large map.
bool isBetweenSolids(const TileMap& map, const Surface& tile, int edge) {
  constexpr std::array kAcross{0, 1, 0, -1};
  constexpr std::array kDown{-1, 0, 1, 0};
  return map.isSolid(tile.column, tile.row) &&
         map.isSolid(tile.column + kAcross[edge], tile.row + kDown[edge]);
}

}  // namespace

bool Outliner::meetsArea(const Shape& shape) const {
  return holds(area_, bounds(shape)) || nearest(shape, Shape::rectangle(area_)).distance == 0;
}

void Outliner::add(Vec2 from, Vec2 to) {
  if (segments_.id.size() == kMaxResults) fail(failures::kTooManyResults);
  segments_.x1.push(from.x);
  segments_.y1.push(from.y);
  segments_.x2.push(to.x);
  segments_.y2.push(to.y);
  segments_.id.push(id_);
}

/// `from` and `to` are unit vectors, `sweep` radians apart.
void Outliner::addArc(Vec2 centre, double radius, Vec2 from, Vec2 to, double sweep) {
  const int chords = std::max(1, static_cast<int>(std::lround(sweep / kTurn * kChordsPerTurn)));
  const Vec2 step = fromAngle(sweep / chords);
  for (int chord = 1; chord <= chords; ++chord) {
    const Vec2 next = chord == chords ? to : rotate(from, step);
    add(centre + from * radius, centre + next * radius);
    from = next;
  }
}

void Outliner::addShape(const Shape& shape) {
  traceCore(shape, ring_);
  const int count = ring_.size();
  if (shape.radius == 0) {
    for (int k = 0; k < (count == 2 ? 1 : count); ++k) add(ring_[k], ring_[(k + 1) % count]);
    return;
  }
  // Only circles, capsules and boxes have a radius, so the corners share the turn equally.
  const auto normalOf = [&](int edge) {
    return count == 1 ? Vec2{1, 0} : -perp(normalize(ring_[(edge + 1) % count] - ring_[edge % count]));
  };
  for (int k = 0; k < count; ++k) {
    const Vec2 normal = normalOf(k);
    addArc(ring_[k], shape.radius, normalOf(k + count - 1), normal, kTurn / count);
    if (count > 1) add(ring_[k] + normal * shape.radius, ring_[(k + 1) % count] + normal * shape.radius);
  }
}

/// An edge of a ring that turns from +x toward +y, so its direction tells on which side the shape is.
void Outliner::addTileEdge(Vec2 from, Vec2 to, bool oneWay) {
  const bool upright = std::abs(to.x - from.x) <= tolerance_;
  if (!upright && std::abs(to.y - from.y) > tolerance_) {
    if (meetsArea({Shape::Kind::Capsule, from, to - from})) add(from, to);
    return;
  }
  if (ends_.size() >= 2 * kMaxResults) fail(failures::kTooManyResults);
  const double start = upright ? from.y : from.x;
  const double end = upright ? to.y : to.x;
  const int group = (upright ? kUpright : 0) | (oneWay ? kOneWay : 0);
  const double line = upright ? from.x : from.y;
  ends_.push({lesser(start, end), line, group, start < end, 1});
  ends_.push({greater(start, end), line, group, start < end, -1});
}

void Outliner::sweepLine(std::span<const EdgeEnd> ends, double line) {
  const bool upright = (ends[0].group & kUpright) != 0;
  const auto pointAt = [&](double along) { return upright ? Vec2{line, along} : Vec2{along, line}; };
  std::array<int, 2> shapes{};
  int exposedSide = 0;
  double start = 0;
  for (std::size_t k = 0; k < ends.size(); ++k) {
    shapes[ends[k].forward ? 1 : 0] += ends[k].change;
    if (k + 1 < ends.size() && ends[k + 1].along - ends[k].along <= tolerance_) continue;
    const int side = int(shapes[1] > 0) - int(shapes[0] > 0);
    if (side == exposedSide) continue;
    const Aabb run{pointAt(start), pointAt(ends[k].along)};
    if (exposedSide != 0 && gapBetween(run, area_) == Vec2{})
      add(drawn_.closestTo(run.min), drawn_.closestTo(run.max));
    exposedSide = side;
    start = ends[k].along;
  }
}

// Neighbours reach one grid line by different sums, so lines that differ by rounding count as one.
void Outliner::addUnsharedEdges() {
  heapSort(ends_, [](const EdgeEnd& a, const EdgeEnd& b) {
    return std::tie(a.group, a.line) < std::tie(b.group, b.line);
  });
  for (int first = 0, end = 1; first < ends_.size(); first = end++) {
    const double line = ends_[first].line;
    while (end < ends_.size() && ends_[end].group == ends_[first].group &&
           ends_[end].line - line <= tolerance_)
      ++end;
    const std::span<EdgeEnd> ends(&ends_[first], end - first);
    heapSort(ends, [](const EdgeEnd& a, const EdgeEnd& b) { return a.along < b.along; });
    sweepLine(ends, line);
  }
}

// Tiles are gathered from a little beyond the area, so that those at its edge have their neighbours.
void Outliner::addMap(World& world, Filter filter, const Body& body) {
  const TileMap& map = *body.map;
  tolerance_ = map.roundingError(body.shape.position).margin();
  drawn_ = area_.grown(largestPart(map.tileSize()));
  filter.only = &body;
  ends_.clear();
  Search search(world, filter, Shape::rectangle(drawn_));
  search.keepSeams();
  while (const Surface* surface = search.next()) {
    const Shape& shape = surface->shape;
    if (shape.radius > 0 || shape.isFlat()) {
      if (meetsArea(shape)) addShape(shape);
      continue;
    }
    traceCore(shape, ring_);
    for (int k = 0; k < ring_.size(); ++k) {
      if (!isBetweenSolids(map, *surface, k))
        addTileEdge(ring_[k], ring_[(k + 1) % ring_.size()], surface->oneWay);
    }
  }
  addUnsharedEdges();
}

const Outliner::Segments& Outliner::run(World& world, const Filter& filter, const Aabb& area) {
  area_ = area;
  for (auto* numbers : {&segments_.x1, &segments_.y1, &segments_.x2, &segments_.y2}) numbers->clear();
  segments_.id.clear();
  ids_.clear();
  // An area of no size is a point, and still meets other points.
  Search search(world, filter, Shape::rectangle(area.min, greater(area.size(), {kEpsilon, kEpsilon})));
  while (const Body* body = search.nextBody()) {
    if (body->map != nullptr || meetsArea(body->shape)) ids_.push(body->id);
  }
  radixSort(ids_, 0, std::numeric_limits<int>::digits, scratch_);
  for (const std::uint64_t id : ids_) {
    id_ = static_cast<int>(id);
    const Body& body = world.at(id_);
    if (body.map != nullptr)
      addMap(world, filter, body);
    else
      addShape(body.shape);
  }
  return segments_;
}

}  // namespace gamemath
