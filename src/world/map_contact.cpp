// No push can be shorter than the one out of the deepest tile, and at a surface that one usually works.

#include "world/map_contact.hpp"

#include "collision/contact.hpp"

namespace gamemath {
namespace {

/// A shape over no more cells than this is simply tested against each.
constexpr int kFewCells = 64;
constexpr int kMostNudges = 6;

Contact contactOf(Vec2 push) { return {length(push), withoutNegativeZero(normalize(push))}; }

/// The shortest push along an axis that parts two boxes; negative if they are apart.
double depthBetween(const Aabb& a, const Aabb& b) {
  const Vec2 depths = lesser(a.max - b.min, b.max - a.min);
  return lesser(depths.x, depths.y);
}

/// Branch and bound over a map's pyramid: skips the blocks that a shape is in by no more than `depth`.
struct Shallower final : Occluder {
  explicit Shallower(const Shape& overlapping) : shape(overlapping), box(bounds(overlapping)) {}

  bool hides(const Aabb& block) override {
    // The push that parts their bounds parts the shapes, so it is no shorter, and far quicker to find.
    if (depthBetween(box, block) <= depth) return true;
    return shape.kind != Shape::Kind::Rectangle &&
           contact(shape, Shape::rectangle(block)).value_or(Contact{}).depth <= depth;
  }

  const Shape& shape;
  Aabb box;
  double depth = 0;
};

class MapOverlap {
 public:
  MapOverlap(World& world, const Shape& shape, const Body& map)
      : world_(world), shape_(shape), map_(*map.map), area_(map.shape), filter_{.only = &map} {
    const Vec2 size = looseBounds(shape).size();
    cells_ = (size.x / map_.tileSize().x + 1) * (size.y / map_.tileSize().y + 1);
  }

  [[nodiscard]] std::optional<Contact> deepest() const {
    const Aabb box = bounds(shape_);
    const bool isLarge = cells_ > kFewCells;
    const Vec2 focus = centroid(shape_);
    const double reach = length(greater(focus - box.min, box.max - focus)) + margin();
    // Only a search by shape welds the tiles together for a flat one.
    Search search =
        isLarge && !shape_.isFlat() ? Search(world_, filter_, focus, reach) : Search(world_, filter_, shape_);
    Shallower shallower(shape_);
    if (isLarge) search.skipTilesBehind(shallower);
    std::optional<Contact> worst;
    while (const Surface* surface = search.next()) {
      if (worst && isLarge && depthBetween(box, bounds(surface->shape)) <= worst->depth) continue;
      const auto found = contact(shape_, surface->shape);
      if (!found || (worst && found->depth <= worst->depth)) continue;
      worst = found;
      // The blocks are loose, so without this allowance no tie could be skipped.
      shallower.depth = found->depth + 2 * margin();
    }
    return worst;
  }

  [[nodiscard]] Contact pushOut(const Contact& deepestOne, WayOut& wayOut) const {
    if (isClearAfter(deepestOne)) return deepestOne;
    const Vec2 push = wayOut.shortest(world_, filter_, shape_, margin());
    return push == Vec2{} ? deepestOne : settle(push);
  }

 private:
  [[nodiscard]] double margin() const {
    return shape_.roundingError().margin() + map_.roundingError(area_.position).margin();
  }

  [[nodiscard]] bool isClearAfter(const Contact& push) const {
    const Shape moved = shape_.moved(push.normal * push.depth);
    Search search(world_, filter_, moved);
    while (const Surface* surface = search.next()) {
      if (intersects(moved, surface->shape)) return false;
    }
    return true;
  }

  /// The push as a contact, nudged out of overlaps of mere rounding. A gap that fits the shape exactly may
  /// keep such an overlap on one side or the other.
  [[nodiscard]] Contact settle(Vec2 push) const {
    const Contact first = contactOf(push);
    for (int nudge = 0; nudge < kMostNudges; ++nudge) {
      const Contact tried = contactOf(push);
      const Shape moved = shape_.moved(tried.normal * tried.depth);
      const auto overlap = MapOverlap(world_, moved, *filter_.only).deepest();
      if (!overlap) return tried;
      if (overlap->depth > margin()) break;
      push = push + overlap->normal * (overlap->depth + touchTolerance(shape_, area_));
    }
    return first;
  }

  World& world_;
  const Shape& shape_;
  const TileMap& map_;
  const Shape& area_;
  Filter filter_;
  /// About how many the shape's bounds cover.
  double cells_;
};

}  // namespace

std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map, WayOut& wayOut) {
  const MapOverlap overlap(world, body.shape, map);
  const auto deepest = overlap.deepest();
  return deepest && !body.traits.sensor && !map.traits.sensor ? overlap.pushOut(*deepest, wayOut) : deepest;
}

}  // namespace gamemath
