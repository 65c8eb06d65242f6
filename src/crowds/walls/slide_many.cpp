// Most rows of a crowd touch nothing, and most of the rest lean on a straight wall. So each row takes the
// cheapest of four ways that can answer for it:
//
//   1. Screens show, four rows at a time, that its swept box is clear: ClearRows.
//   2. Only whole walls of the main tile map are in that box: LeaningRows, or else TileSlide::alongWalls.
//   3. Only square tiles of one map are near its path: TileSlide::inSteps.
//   4. Anything else: slideShape.
//
// The screen of the bodies is coarse, and depends on the other rows. So it only decides who searches the
// world, and the search decides the way. A row's bits then do not depend on its company.
#include "crowds/walls/slide_many.hpp"

#include "crowds/walls/clear_rows.hpp"
#include "crowds/walls/leaning_rows.hpp"
#include "crowds/walls/tile_slide.hpp"
#include "movement/slide.hpp"

namespace gamemath {
namespace {

/// The share of its size by which slop, and again rounding, may leave a row inside a solid.
constexpr double kDeepestShare = 2e-4;
/// As shares of a number: at least half of a float's last digit, and a few of the last digits of each type.
constexpr double kFloatRounding = 0x1p-24;
constexpr double kFloatSlop = 4 * kFloatRounding;
constexpr double kDoubleSlop = 8 * kEpsilon;
constexpr double kFarthestFloat = std::numeric_limits<float>::max() / 2;

Vec2 vectorOf(F64x2 lanes) { return std::bit_cast<Vec2>(lanes); }
F64x2 lanesOf(Vec2 vector) { return std::bit_cast<F64x2>(vector); }
double largestOf(F64x2 lanes) { return greater(lanes, F64x2{lanes[1], lanes[0]})[0]; }

/// All that a row's slide depends on.
struct Question {
  Vec2 position;
  Vec2 velocity;
  Vec2 size;
  Layers layers;

  friend bool operator==(const Question&, const Question&) = default;
};

struct Answer {
  Question question;
  SlidingRow slid;
  F64x2 position;
  int id;
};

/// One call. With `kFloats`, positions and velocities are all floats, and nothing tests their types.
template <bool kFloats>
class Pass {
 public:
  Pass(World& world, const Filter& filter, const MovingSet& rows, const CrowdScreens& screens,
       CrowdSlider::Hits& hits, MoveWorkspace& workspace)
      : workspace_(workspace),
        world_(world),
        filter_(filter),
        set_(rows.set),
        vx_(rows.vx),
        vy_(rows.vy),
        dt_(rows.dt),
        mainMap_(screens.mainMap()),
        otherScreens_(screens.otherScreens()),
        hits_(hits),
        rounding_{holdsFloats(set_.x) ? kFloatRounding : 0, holdsFloats(set_.y) ? kFloatRounding : 0},
        slopPerUnit_(holdsFloats(set_.x) || holdsFloats(set_.y) ? kFloatSlop : kDoubleSlop) {
    if (mainMap_ != nullptr) mainSlide_.emplace(*mainMap_->map, mainMap_->shape.position);
  }

  /// Returns how many rows hit.
  int run(const ClearRows& clearRows, const std::optional<LeaningRows>& leaningRows) {
    ScreenedChunk chunk;
    for (int first = 0; first < set_.count; first += ScreenedChunk::kRows) {
      clearRows.move(first, chunk);
      if (leaningRows) leaningRows->slide(chunk);
      for (const int slot : std::span(chunk.left).first(chunk.leftCount)) {
        if ((chunk.verdicts[slot] & Verdict::kSlid) != 0)
          list(first + slot, mainMap_->id, F64x2{chunk.normalX[slot], chunk.normalY[slot]});
        else
          slide(first + slot, chunk.verdictOn(slot));
      }
    }
    return hitCount_;
  }

 private:
  static double valueOf(const Column& column, int row) {
    return kFloats ? column.floats()[row] : column[row];
  }
  static void write(const Column& column, int row, double value) {
    if (kFloats)
      column.floats()[row] = static_cast<float>(value);
    else
      column.set(row, value);
  }

  /// How deep a row may be left by its slop, or by rounding.
  [[nodiscard]] static double allowedDepth(const SlidingRow& row) {
    return -largestOf(-(row.before + row.after)) * kDeepestShare;
  }
  [[nodiscard]] double roundingAt(F64x2 position) const {
    return largestOf(magnitude(position)) * slopPerUnit_;
  }

  [[nodiscard]] [[gnu::always_inline]] SlidingRow read(int row) const {
    SlidingRow read{{valueOf(set_.x, row), valueOf(set_.y, row)}, {valueOf(vx_, row), valueOf(vy_, row)}};
    read.round = set_.round;
    if (read.round) {
      read.before = read.after = splat(set_.width[row]);
    } else {
      const F64x2 size{set_.width[row], set_.height[row]};
      read.before = greater(F64x2{}, -size);
      read.after = greater(F64x2{}, size);
    }
    // Near the origin, it is the far side of the shape whose place is rounded most.
    read.slop = roundingAt(magnitude(read.position) + read.before + read.after);
    return read;
  }

  [[nodiscard]] Shape shapeAt(int row, F64x2 position) const {
    return set_.round ? Shape::circle(vectorOf(position), set_.width[row])
                      : Shape::rectangle(vectorOf(position), {set_.width[row], set_.height[row]});
  }

  /// A position as the columns can hold it. Where it must be rounded, it goes the way of `away`, so that a
  /// row which has slid along a wall is not left a hair inside it.
  [[nodiscard]] F64x2 rounded(F64x2 position, F64x2 away) const {
    const auto nearest = [&](F64x2 exact) {
      const F64x2 floats = widen(__builtin_convertvector(exact, F32x2));
      return kFloats ? floats : rounding_ != 0 ? floats : exact;
    };
    const F64x2 nudge = __builtin_elementwise_copysign(position * rounding_, away);
    return nearest((nearest(position) - position) * away < 0 ? position + nudge : position);
  }

  [[gnu::always_inline]] void finish(int row, const SlidingRow& slid, F64x2 position, int id) {
    write(set_.x, row, position[0]);
    write(set_.y, row, position[1]);
    write(vx_, row, slid.velocity[0]);
    write(vy_, row, slid.velocity[1]);
    list(row, id, slid.normal);
  }

  /// Whether a row hit is hard to predict, so it is written anyway, and counted only if it has a normal.
  [[gnu::always_inline]] void list(int row, int id, F64x2 normal) {
    const int at = hitCount_;
    hitCount_ = at + int(SlidingRow::anyOf(normal != 0));
    hits_.index[at] = set_.numberOf(row);
    hits_.id[at] = id;
    hits_.normalX[at] = normal[0];
    hits_.normalY[at] = normal[1];
  }

  [[gnu::always_inline]] bool alongWalls(SlidingRow& row, const Verdict& verdict) const {
    return (verdict.bits & Verdict::kTooLarge) == 0 && mainSlide_ &&
           mainSlide_->alongWalls(row, dt_, verdict.cell, Verdict::reachedIn(verdict.bits),
                                  Verdict::occupiedIn(verdict.bits));
  }

  /// Whether a row is near the main map alone, is usable, and is so large that its rounding does not matter.
  [[nodiscard]] [[gnu::always_inline]] bool isUsual(int row, const SlidingRow& start,
                                                    const Verdict& verdict) const {
    const double allowed = allowedDepth(start);
    if ((verdict.bits & Verdict::kNearOthers) != 0 || !(start.slop < allowed)) return false;
    if ((verdict.bits & Verdict::kTooLarge) != 0) {
      const F64x2 reach =
          magnitude(start.position) + magnitude(start.velocity) * dt_ + start.before + start.after;
      if (mainMap_ == nullptr || SlidingRow::anyOf(~(reach * slopPerUnit_ < allowed)) ||
          !set_.layer.isFiniteAt(row) || !set_.mask.isFiniteAt(row))
        return false;
    }
    return set_.hasUniformLayers() || canMeet(set_.layersOf(row), mainMap_->layers);
  }

  [[gnu::always_inline]] void slide(int row, const Verdict& verdict) {
    SlidingRow slid = read(row);
    const F64x2 velocity = slid.velocity;
    if (!isUsual(row, slid, verdict)) return slideWithCare(row, verdict);
    if (!alongWalls(slid, verdict)) {
      SlidingRow stepped = slid;
      if (!inSteps(row, stepped, *mainMap_)) return slideAmongAll(row, slid);
      slid = stepped;
    }
    finish(row, slid, rounded(slid.position, slid.velocity - velocity), mainMap_->id);
  }

  /// A body that may be in a box, other than by the tiles of `map` that keep to their cells; or null.
  const Body* otherIn(const Aabb& box, int row, const Body* map) {
    Search search(world_, filter_.narrowedTo(set_.layersOf(row)), Shape::rectangle(box));
    while (const Body* body = search.nextBody()) {
      search.onlyOverhangingTiles(body == map);
      if (search.nextSurface() != nullptr) return body;
    }
    return nullptr;
  }

  /// Slides a row on one map, and returns whether that is all that it could have met.
  bool inSteps(int row, SlidingRow& slid, const Body& map) {
    Aabb path;
    if (&map != mainMap_ || !mainSlide_) {
      return TileSlide(*map.map, map.shape.position).inSteps(slid, dt_, path) &&
             otherIn(path, row, &map) == nullptr;
    }
    return mainSlide_->inSteps(slid, dt_, path) &&
           (std::ranges::all_of(otherScreens_, [&](const Screen& other) { return other.isClear(path); }) ||
            otherIn(path, row, &map) == nullptr);
  }

  [[nodiscard]] Question questionOf(int row, const SlidingRow& start) const {
    return {vectorOf(start.position),
            vectorOf(start.velocity),
            {set_.width[row], set_.height[row]},
            set_.layersOf(row)};
  }

  /// A pool often parks its spare rows on one spot, such as a corner of the map, and they share one answer.
  bool repeatsLast(int row, const SlidingRow& start) {
    if (!last_ || last_->question != questionOf(row, start)) return false;
    finish(row, last_->slid, last_->position, last_->id);
    return true;
  }

  [[gnu::noinline]] void slideWithCare(int row, const Verdict& verdict) {
    const SlidingRow start = read(row);
    const F64x2 target = start.position + start.velocity * dt_;
    const F64x2 farthest = rounding_ != 0 ? splat(kFarthestFloat) : splat(MovingSet::kFarthest);
    const F64x2 reach = magnitude(start.position) + magnitude(target) + start.before + start.after;
    if (!set_.isUsable(row) || SlidingRow::anyOf(~(reach <= farthest))) {
      ++hits_.skipped;
      return;
    }
    if (repeatsLast(row, start)) return;
    const Aabb swept = start.boundsBetween(start.position, target).grown(start.slop);
    const Body* map =
        mainMap_ != nullptr && canMeet(set_.layersOf(row), mainMap_->layers) ? mainMap_ : nullptr;
    if (const Body* other = (verdict.bits & Verdict::kNearOthers) != 0 ? otherIn(swept, row, map) : nullptr) {
      if (other->map == nullptr || other == map) return slideAmongAll(row, start);
      map = other;
    }
    SlidingRow slid = start;
    if (map == nullptr) {
      slid.position = target;
      return settle(row, start, slid, 0);
    }
    // The closed forms need a shape that is far larger than the rounding of doubles.
    slid.slop = lesser(slid.slop, allowedDepth(slid));
    const bool hasSize =
        largestOf(magnitude(target) + magnitude(start.position)) * kDoubleSlop < allowedDepth(slid);
    if (hasSize && ((map == mainMap_ && alongWalls(slid, verdict)) || inSteps(row, slid, *map)))
      return settle(row, start, slid, map->id);
    slideAmongAll(row, start);
  }

  [[gnu::noinline]] void slideAmongAll(int row, const SlidingRow& start) {
    if (repeatsLast(row, start)) return;
    const ShapeSlide slide =
        slideShape(world_, filter_.narrowedTo(set_.layersOf(row)), shapeAt(row, start.position),
                   vectorOf(start.velocity), dt_, workspace_);
    SlidingRow slid = start;
    slid.position = lanesOf(slide.position);
    if (slide.id != 0) {
      slid.velocity = lanesOf(slide.velocity);
      slid.normal = lanesOf(slide.normal);
    }
    settle(row, start, slid, slide.id);
  }

  void settle(int row, const SlidingRow& start, const SlidingRow& slid, int id) {
    const Answer answer{questionOf(row, start), slid, restingPosition(row, start, slid), id};
    last_ = answer;
    finish(row, slid, answer.position, id);
  }

  /// Where a row whose rounding may matter ends: a float can be coarser than a small shape far from the
  /// origin, and a point has no size at all. It goes to the first of the floats about it that it can move to.
  F64x2 restingPosition(int row, const SlidingRow& start, const SlidingRow& slid) {
    const double allowed = allowedDepth(slid);
    const auto canGoTo = [&](F64x2 position) {
      const Vec2 way = vectorOf(position - slid.position);
      if (largestPart(way) <= allowed) return true;
      const ShapeSlide last = slideShape(world_, filter_.narrowedTo(set_.layersOf(row)),
                                         shapeAt(row, slid.position), way, 1, workspace_);
      return last.id == 0 || distance(last.position, vectorOf(position)) < allowed;
    };
    for (const F64x2 away :
         {slid.velocity - start.velocity, F64x2{-1, -1}, F64x2{1, -1}, F64x2{-1, 1}, F64x2{1, 1}}) {
      const F64x2 position = rounded(slid.position, away);
      if (canGoTo(position)) return position;
    }
    // A narrow wedge may hold none of those, so the row backs out of it by doubling steps.
    const F64x2 back = start.position - slid.position;
    double share = greater(start.slop / largestOf(magnitude(back)), kFloatRounding);
    while (share < 1) {
      const F64x2 position = rounded(slid.position + back * share, back);
      if (canGoTo(position)) return position;
      share *= 2;
    }
    return start.position;
  }

  MoveWorkspace& workspace_;
  World& world_;
  const Filter& filter_;
  Set set_;
  Column vx_;
  Column vy_;
  double dt_;
  const Body* mainMap_;
  std::span<const Screen> otherScreens_;
  std::optional<TileSlide> mainSlide_;
  CrowdSlider::Hits& hits_;
  int hitCount_ = 0;
  std::optional<Answer> last_;
  /// For x and y, kFloatRounding or 0.
  F64x2 rounding_;
  double slopPerUnit_;
};

}  // namespace

const CrowdSlider::Hits& CrowdSlider::slide(World& world, const Filter& filter, const MovingSet& rows,
                                            MoveWorkspace& workspace) {
  const auto resize = [&](int count) {
    hits_.index.resize(count);
    hits_.id.resize(count);
    hits_.normalX.resize(count);
    hits_.normalY.resize(count);
  };
  hits_.skipped = 0;
  resize(rows.set.count);
  if (rows.set.count == 0) return hits_;

  Filter solids = filter;
  solids.oneWay = false;
  screens_.gather(world, solids, rows);
  const ClearRows clearRows(rows, screens_);
  std::optional<LeaningRows> leaningRows;
  if (const Body* map = screens_.mainMap(); map != nullptr && LeaningRows::suits(rows, *map))
    leaningRows.emplace(rows, *map);
  resize(rows.isAllFloats()
             ? Pass<true>(world, solids, rows, screens_, hits_, workspace).run(clearRows, leaningRows)
             : Pass<false>(world, solids, rows, screens_, hits_, workspace).run(clearRows, leaningRows));
  return hits_;
}

}  // namespace gamemath
