#include "crowds/walls/tile_slide.hpp"

#include <optional>

namespace gamemath {
namespace {

using Grid = NeighbourGrid;

/// A shape may be this many tiles across. What is left of its nine cells is the room for a step.
constexpr double kWidestShape = 1.75;
constexpr int kMostSteps = 64;
constexpr int kMostPushes = 3;

/// For each axis, the cells of a window that are before, in and after the middle.
constexpr std::array<std::array<int, 3>, 2> kBands{
    {{Grid::kLeft, Grid::kMiddleColumn, Grid::kRight}, {Grid::kTop, Grid::kMiddleRow, Grid::kBottom}}};

/// For each window, a bit for each corner of the middle cell that has just one solid cell round it. The
/// corners are in reading order.
constexpr auto kSharpCorners = [] {
  std::array<std::uint8_t, Grid::kNineCells + 1> corners{};
  for (unsigned window = 0; window < corners.size(); ++window) {
    for (int corner = 0; corner < 4; ++corner) {
      const int cells =
          (Grid::kMiddleColumn | kBands[0][corner % 2 * 2]) & (Grid::kMiddleRow | kBands[1][corner / 2 * 2]);
      if (std::has_single_bit(window & cells)) corners[window] |= 1 << corner;
    }
  }
  return corners;
}();

double dot(F64x2 a, F64x2 b) { return a[0] * b[0] + a[1] * b[1]; }

/// Where a step is stopped.
struct Stop {
  /// The fraction of the step.
  double t = kInfinity;
  F64x2 position{};
  F64x2 normal{};
  bool atCorner = false;
};

/// A row in the cell of its centre.
struct RowInCell {
  const SlidingRow& row;
  int window;
  /// The cell's edges.
  F64x2 low;
  F64x2 high;

  [[nodiscard]] F64x2 cornerAt(int corner) const {
    return F64x2{corner % 2 == 0 ? low[0] : high[0], corner / 2 == 0 ? low[1] : high[1]};
  }

  /// Where the row is once it has left one of the tiles that it overlaps, if there are any. Walls go first,
  /// since a push out of one also leaves the tiles in line with it.
  [[nodiscard]] std::optional<F64x2> pushedOut() const {
    const F64x2 lowest = low + row.before;
    const F64x2 highest = high - row.after;
    const I64x2 pastLow = lowest - row.position > row.slop;
    const I64x2 pastHigh = row.position - highest > row.slop;
    const auto bandsOf = [&](int axis) {
      return (kBands[axis][0] & int(pastLow[axis])) | kBands[axis][1] |
             (kBands[axis][2] & int(pastHigh[axis]));
    };
    const int solid = window & bandsOf(0) & bandsOf(1);
    if (solid == 0) return std::nullopt;

    const auto isSolid = [&](int across, int down) {
      return -std::int64_t((solid & Grid::bitOf(across, down)) != 0);
    };
    const I64x2 inLow{isSolid(-1, 0), isSolid(0, -1)};
    const I64x2 inHigh{isSolid(1, 0), isSolid(0, 1)};
    if (SlidingRow::anyOf(inLow | inHigh)) return inLow ? lowest : inHigh ? highest : row.position;

    for (unsigned cells = solid; cells != 0; cells &= cells - 1) {
      const int cell = std::countr_zero(cells);
      const I64x2 isHigh = I64x2{cell % 3, cell / 3} != 0;
      if (row.round) {
        const F64x2 corner = isHigh ? high : low;
        const F64x2 away = row.position - corner;
        const double clearance = row.after[0] - row.slop;
        if (dot(away, away) < clearance * clearance)
          return corner + away * (row.after[0] / std::sqrt(dot(away, away)));
      } else {
        const F64x2 clear = isHigh ? highest : lowest;
        const F64x2 depth = magnitude(clear - row.position);
        return depth[0] <= depth[1] ? F64x2{clear[0], row.position[1]} : F64x2{row.position[0], clear[1]};
      }
    }
    return std::nullopt;
  }

  /// Improves on `first` with the side of the cell that lies ahead along an axis.
  template <int kAxis>
  [[gnu::always_inline]] void meetSide(F64x2 end, Stop& first) const {
    constexpr int kOther = 1 - kAxis;
    const F64x2 start = row.position;
    const double way = end[kAxis] - start[kAxis];
    const int ahead = window & kBands[kAxis][way > 0 ? 2 : 0];
    if (ahead == 0 || way == 0) return;
    const double sign = std::copysign(1.0, way);
    const double limit = way > 0 ? high[kAxis] - row.after[kAxis] : low[kAxis] + row.before[kAxis];
    const double gap = (limit - start[kAxis]) * sign;
    if ((end[kAxis] - limit) * sign < 0 || gap < -row.slop) return;
    const double t = greater(gap, 0.0) / std::abs(way);
    if (t >= first.t) return;

    // A circle meets a side with one point, and a rectangle with all of its own side but the slop.
    const double at = start[kOther] + (end[kOther] - start[kOther]) * t;
    const double from = row.round ? at - row.slop : at - row.before[kOther] + row.slop;
    const double to = row.round ? at + row.slop : at + row.after[kOther] - row.slop;
    const int met = (from < low[kOther] ? kBands[kOther][0] : 0) |
                    (to > high[kOther] ? kBands[kOther][2] : 0) |
                    (to > low[kOther] && from < high[kOther] ? kBands[kOther][1] : 0);
    if ((ahead & met) == 0) return;
    first = {t};
    first.position[kAxis] = gap > 0 ? limit : start[kAxis];
    first.position[kOther] = at;
    first.normal[kAxis] = -sign;
  }

  /// Improves on `first` with the corners that a circle can hit.
  void meetCorners(F64x2 end, Stop& first) const {
    const F64x2 way = end - row.position;
    const double waySq = dot(way, way);
    const double radius = row.after[0];
    for (unsigned corners = kSharpCorners[window]; corners != 0; corners &= corners - 1) {
      const F64x2 corner = cornerAt(std::countr_zero(corners));
      const F64x2 to = corner - row.position;
      // Both are scaled by the length of the step.
      const double ahead = dot(to, way);
      const double aside = to[0] * way[1] - to[1] * way[0];
      const double clearance = radius - row.slop;
      if (ahead <= 0 || aside * aside >= clearance * clearance * waySq) continue;
      const double t = greater(ahead - std::sqrt(radius * radius * waySq - aside * aside), 0.0) / waySq;
      if (t > 1 || t >= first.t) continue;
      const F64x2 position = row.position + way * t;
      const F64x2 away = position - corner;
      first = {t, position, away / std::sqrt(dot(away, away)) + 0.0, true};
    }
  }

  [[nodiscard]] Stop firstStop(F64x2 end) const {
    Stop first;
    meetSide<0>(end, first);
    meetSide<1>(end, first);
    if (row.round) meetCorners(end, first);
    return first;
  }
};

/// Moves a row to a stop, and takes what goes into the surface out of its velocity and its way to `target`.
void slideAlong(const Stop& stop, SlidingRow& row, F64x2& target) {
  row.position = stop.position;
  if (!row.hasHit()) row.normal = stop.normal;
  if (stop.atCorner) {
    target -= stop.normal * dot(target - row.position, stop.normal);
    row.velocity -= stop.normal * dot(row.velocity, stop.normal);
  } else {
    target = stop.normal != 0 ? row.position : target;
    row.velocity = stop.normal != 0 ? F64x2{} : row.velocity;
  }
}

}  // namespace

bool TileSlide::inSteps(SlidingRow& row, double dt, Aabb& path) const {
  const F64x2 size = row.before + row.after;
  if (SlidingRow::anyOf(size > tileSize_ * kWidestShape)) return false;
  const F64x2 longestStep = tileSize_ - size / 2 - row.slop;
  const F64x2 toCentre = (row.after - row.before) / 2 - origin_;
  const F64x2 lastCell{double(grid_.columns()), double(grid_.rows())};

  SlidingRow moving = row;
  F64x2 target = moving.position + moving.velocity * dt;
  F64x2 least = moving.position;
  F64x2 most = moving.position;
  bool metCorner = false;
  for (int steps = 0, pushes = 0;; ++steps) {
    const F64x2 place = (moving.position + toCentre) * tilesPerUnit_;
    const F64x2 cell = lesser(greater(__builtin_elementwise_floor(place), -one_), lastCell);
    const int window = grid_.at(truncate(cell[0]), truncate(cell[1]));
    if ((window & (Grid::kMiddle | Grid::kShaped)) != 0 || steps == kMostSteps) return false;
    const RowInCell inCell{moving, window, edgeOf(cell), edgeOf(cell + one_)};

    bool arrived = false;
    if (const auto pushed = window != 0 ? inCell.pushedOut() : std::nullopt) {
      // After the start, an overlap means that a rectangle has met a tile exactly corner to corner.
      if (pushes != steps || pushes == kMostPushes) return false;
      if (SlidingRow::anyOf(*pushed * 0 != 0)) return false;
      ++pushes;
      moving.position = *pushed;
      target = moving.position + moving.velocity * dt;
    } else {
      const F64x2 way = target - moving.position;
      if (!SlidingRow::anyOf(way != 0)) break;
      F64x2 end = target;
      const bool isLong = SlidingRow::anyOf(magnitude(way) > longestStep);
      if (isLong) {
        const F64x2 shares = longestStep / magnitude(way);
        end = moving.position + way * lesser(shares[0], shares[1]);
      }
      const Stop stop = window != 0 ? inCell.firstStop(end) : Stop{};
      if (stop.t > 1) {
        moving.position = end;
        arrived = !isLong && moving.round;
      } else {
        if (metCorner || (stop.atCorner && moving.hasHit())) return false;
        metCorner = stop.atCorner;
        slideAlong(stop, moving, target);
      }
    }
    least = lesser(least, moving.position);
    most = greater(most, moving.position);
    if (arrived) break;
  }
  row = moving;
  path = row.boundsBetween(least, most);
  return true;
}

}  // namespace gamemath
