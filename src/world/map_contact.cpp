// The ways out are tried from the cheapest to find. No push can be shorter than the one out of the deepest
// tile, and at a surface that one usually works. Failing that, a circle or rectangle reads its answer off
// the grid. Only other shapes, and bodies that end at a slope or a corner, need the general search, which
// sees runs of full tiles as single rectangles.

#include "world/map_contact.hpp"

#include "collision/contact.hpp"
#include "collision/escape.hpp"
#include "tiles/cells.hpp"
#include "tiles/grid_escape.hpp"
#include "world/search.hpp"

namespace gamemath {
namespace {

/// A shape over no more cells than this is simply tested against each.
constexpr int kFewCells = 64;
constexpr int kMostCellsForGrid = 256;
/// Past these, a shape counts as buried.
constexpr int kMostObstacles = 256;
constexpr int kMostSurfaces = 2048;
constexpr int kMostNudges = 6;
constexpr int kMostWidenings = 8;
constexpr int kMostLayersDug = 1 << 16;
/// How far the general search looks at first, beyond the least that it could need, as a share of the
/// shape's size.
constexpr double kFirstReach = 0.25;

Buffer<Shape> obstacles;

Contact contactOf(Vec2 push) { return {length(push), withoutNegativeZero(normalize(push))}; }

/// The shortest push along an axis that parts two boxes; negative if they are apart.
double depthBetween(const Aabb& a, const Aabb& b) {
  const Vec2 depths = lesser(a.max - b.min, b.max - a.min);
  return lesser(depths.x, depths.y);
}

/// Branch and bound over a map's pyramid: skips the blocks in which nothing can beat the best score.
template <class Bound>
struct ScoreCutoff final : Occluder {
  explicit ScoreCutoff(Bound mostIn) : bound(mostIn) {}
  bool hides(const Aabb& block) override { return bound(block, best) <= best; }

  Bound bound;
  double best = 0;
};

class MapEscape {
 public:
  MapEscape(World& world, const Shape& shape, const Body& map)
      : world_(world), shape_(shape), map_(*map.map), area_(map.shape), filter_{.only = &map} {
    const Vec2 size = looseBounds(shape).size();
    cells_ = (size.x / map_.tileSize().x + 1) * (size.y / map_.tileSize().y + 1);
  }

  [[nodiscard]] std::optional<Contact> deepest() const {
    std::optional<Contact> found;
    std::optional<Contact> worst;
    const Aabb box = bounds(shape_);
    const auto depthIn = [&](const Shape& other, double toBeat) {
      // The push that parts their bounds parts the shapes, so it is no shorter, and far quicker to find.
      if (toBeat > 0 && cells_ > kFewCells && depthBetween(box, bounds(other)) <= toBeat) return 0.0;
      found = contact(shape_, other);
      return found ? greater(found->depth, std::numeric_limits<double>::min()) : 0;
    };
    const auto mostDepthIn = [&](const Aabb& block, double toBeat) {
      const bool isItsBounds = shape_.kind == Shape::Kind::Rectangle;
      return isItsBounds ? depthBetween(box, block) : depthIn(Shape::rectangle(block), toBeat);
    };
    findBest(shape_, centroid(shape_), depthIn, mostDepthIn, [&] { worst = found; });
    return worst;
  }

  [[nodiscard]] Contact wayOut(const Contact& deepestOne) const {
    if (isClearAfter(deepestOne)) return deepestOne;
    double least = 2 * deepestOne.depth;
    if (cells_ <= kMostCellsForGrid) {
      const bool roundBox = shape_.isAxisAligned() ||
                            (shape_.kind == Shape::Kind::Capsule && shape_.size.x * shape_.size.y == 0);
      AxisAligned box = roundBox ? shape_.axisAligned() : AxisAligned{bounds(shape_)};
      box.core = box.core.moved(-area_.position);
      const auto push = escapeGrid(map_, box, touchTolerance(shape_, area_));
      if (roundBox && !push) return digUp();
      if (const auto settled = roundBox ? settle(*push) : std::nullopt) return *settled;
      if (push) least = greater(length(*push), deepestOne.depth);
    }
    double reach = least + kFirstReach * shape_.roundingError().extent + margin();
    for (int widening = 0; widening < kMostWidenings && gatherObstacles(reach); ++widening, reach *= 2) {
      const auto push = escape(shape_, obstacles, reach);
      if (push) return settle(*push).value_or(*push == Vec2{} ? deepestOne : contactOf(*push));
    }
    return digUp();
  }

 private:
  [[nodiscard]] double margin() const {
    return shape_.roundingError().margin() + map_.roundingError(area_.position).margin();
  }

  /// Calls `improved` each time that a surface scores above 0 and above all before it. `bound` gives the
  /// most that anything in a box can score. Both are told the score to beat. The best is expected near
  /// `focus`.
  template <class Score, class Bound, class Improved>
  void findBest(const Shape& shape, Vec2 focus, Score score, Bound bound, Improved improved) const {
    ScoreCutoff<Bound> cutoff(bound);
    double best = 0;
    const auto run = [&](Search&& search) {
      if (cells_ > kFewCells) search.skipTilesBehind(cutoff);
      while (const Surface* surface = search.next()) {
        const double scored = score(surface->shape, best);
        if (scored <= best) continue;
        best = scored;
        // The boxes are loose, so without this allowance no tie could be skipped.
        cutoff.best = best + 2 * margin();
        improved();
      }
    };
    // Only a search by shape welds the tiles together for a flat one.
    if (cells_ <= kFewCells || shape.isFlat()) return run(Search(world_, filter_, shape));
    const Aabb box = looseBounds(shape);
    run(Search(world_, filter_, focus, length(greater(focus - box.min, box.max - focus))));
  }

  [[nodiscard]] bool isClearAfter(const Contact& push) const {
    const Shape moved = shape_.moved(push.normal * push.depth);
    Search search(world_, filter_, moved);
    while (const Surface* surface = search.next()) {
      if (intersects(moved, surface->shape)) return false;
    }
    return true;
  }

  /// The push as a contact, nudged out of overlaps of mere rounding; nothing if it is no way out. A gap that
  /// fits the shape exactly may keep such an overlap on one side or the other.
  [[nodiscard]] std::optional<Contact> settle(Vec2 push) const {
    if (push == Vec2{}) return std::nullopt;
    const Contact first = contactOf(push);
    for (int nudge = 0; nudge < kMostNudges; ++nudge) {
      const Contact tried = contactOf(push);
      const Shape moved = shape_.moved(tried.normal * tried.depth);
      const auto overlap = MapEscape(world_, moved, *filter_.only).deepest();
      if (!overlap) return tried;
      if (overlap->depth > margin()) return nudge > 0 ? std::optional(first) : std::nullopt;
      push = push + overlap->normal * (overlap->depth + touchTolerance(shape_, area_));
    }
    return first;
  }

  /// The surfaces within reach. A run of full cells is one rectangle, with any equal runs below it.
  /// Returns false if there are too many.
  [[nodiscard]] bool gatherObstacles(double reach) const {
    const Aabb window = looseBounds(shape_).grown(reach).moved(-area_.position);
    const int left = cellAt(window.min.x, map_.tileSize().x);
    const int top = cellAt(window.min.y, map_.tileSize().y);
    const int right = cellAt(window.max.x, map_.tileSize().x);
    const int bottom = cellAt(window.max.y, map_.tileSize().y);
    const auto counts = [&](int column, int row) {
      return left <= column && column <= right && top <= row && row <= bottom && map_.isFull(column, row);
    };
    // `column` itself if no run starts there.
    const auto endOfRun = [&](int column, int row) {
      if (counts(column - 1, row)) return column;
      while (counts(column, row)) ++column;
      return column;
    };
    const double weld = shape_.isFlat() ? margin() : 0;
    const auto addRun = [&](int column, int row) {
      const int end = endOfRun(column, row);
      if (end == column || endOfRun(column, row - 1) == end) return end;
      int below = row + 1;
      while (endOfRun(column, below) == end) ++below;
      const Aabb box =
          Aabb{map_.cornerOf(column, row), map_.cornerOf(end, below)}.moved(area_.position).grown(weld);
      obstacles.push(Shape::rectangle(box));
      return end;
    };
    obstacles.clear();
    const bool isPlain = (map_.contents() & contents::kAnything & ~contents::kFull) == 0;
    if (isPlain && double(right - left + 1) * (bottom - top + 1) <= kMostSurfaces) {
      for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) column = addRun(column, row);
      }
    } else {
      Search search(world_, filter_, shape_, {}, reach);
      for (int seen = 0; const Surface* surface = search.next(); ++seen) {
        if (seen == kMostSurfaces) return false;
        if (map_.isFull(surface->column, surface->row))
          addRun(surface->column, surface->row);
        else
          obstacles.push(surface->shape);
      }
    }
    return !obstacles.empty() && obstacles.size() <= kMostObstacles;
  }

  /// Goes above the highest surface that the shape overlaps, again and again until there is none.
  [[nodiscard]] Contact digUp() const {
    // The rock straight above its middle is passed with no search.
    const Vec2 middle = centroid(shape_) - area_.position;
    const int column = cellAt(middle.x, map_.tileSize().x);
    int row = cellAt(middle.y, map_.tileSize().y);
    while (map_.isFull(column, row)) --row;
    Contact push{greater(middle.y - map_.cornerOf(column, row + 1).y, 0.0), {0, -1}};

    for (int layer = 0; layer < kMostLayersDug; ++layer) {
      const Shape moved = shape_.moved(push.normal * push.depth);
      const Aabb box = looseBounds(moved);
      double lift = 0;
      double highest = 0;
      const auto liftOver = [&](const Shape& other, double /*toBeat*/) {
        return lift = intersects(moved, other) ? box.max.y - bounds(other).min.y : 0;
      };
      const auto mostLiftIn = [&](const Aabb& block, double toBeat) {
        return liftOver(Shape::rectangle(block), toBeat);
      };
      findBest(moved, {box.centre().x, box.min.y}, liftOver, mostLiftIn, [&] { highest = lift; });
      if (push.depth + highest == push.depth) break;
      push.depth += highest;
    }
    return push;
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

std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map) {
  const MapEscape escape(world, body.shape, map);
  const auto overlap = escape.deepest();
  return overlap && !body.traits.sensor && !map.traits.sensor ? escape.wayOut(*overlap) : overlap;
}

}  // namespace gamemath
