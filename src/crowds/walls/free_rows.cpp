// The work is in several short loops, since a processor overlaps the turns of a short loop, and V8 keeps its
// values in registers.
#include "crowds/walls/free_rows.hpp"

#include "columns/row_quad.hpp"
#include "crowds/four_lanes.hpp"

namespace gamemath {
namespace {

template <class T>
using Batch = std::array<T, WallGrid::kMostPoints>;

/// Rows along one axis, in floats.
struct Axis {
  Axis(const MovingSet& rows, int axis, double gridOrigin, int first, int count) {
    const Set& set = rows.set;
    const auto floatsOf = [&](const Column column, double from, Batch<float>& room) -> const float* {
      if (holdsFloats(column) && from == 0) return column.floats() + first;
      for (int k = 0; k < count; k += 4) store(&room[k], column.offsetsAt(first + k, from));
      return room.data();
    };
    const Column& position = axis == 0 ? set.x : set.y;
    origin = set.round && holdsFloats(position) ? gridOrigin : 0;
    centres = floatsOf(position, gridOrigin - origin, rooms[0]);
    velocities = floatsOf(axis == 0 ? rows.vx : rows.vy, 0, rooms[1]);
    if (set.round && axis == 1) return;
    halves = floatsOf(axis == 0 ? set.width : set.height, 0, rooms[2]);
    if (set.round) return;
    for (int k = 0; k < count; k += 4) {
      const F32x4 half = load<F32x4>(halves + k) * 0.5F;
      store(&rooms[0][k], load<F32x4>(centres + k) + half);
      store(&rooms[2][k], magnitude(half));
    }
    centres = rooms[0].data();
    halves = rooms[2].data();
  }

  /// What is still to be taken from the centres.
  double origin;
  const float* centres;
  const float* velocities;
  const float* halves = nullptr;
  std::array<Batch<float>, 3> rooms;
};

/// NaN fails each comparison, so a row that is not usable is never free.
template <bool kRound>
[[gnu::noinline]] void findFree(const Axis& x, const Axis& y, const F32x4* planes, double seconds,
                                double reach, double rounding, int count, std::int32_t* isFree) {
  const auto [originX, originY, dt, margin, normalLength, slack] =
      heldLanes(x.origin, y.origin, seconds, reach, 1 / CoarsePlanes::kNormalUnit,
                rounding / CoarsePlanes::kNormalUnit);
  const std::array columns{x.centres, y.centres, x.velocities, y.velocities, x.halves, y.halves};
  for (int k = 0; k < count; k += 4) {
    const auto at = [&](int column) { return load<F32x4>(columns[column] + k); };
    const Vec2x4 centre{at(0) - originX, at(1) - originY};
    const Vec2x4 way{at(2) * dt, at(3) * dt};
    const Vec2x4 half{at(4), at(kRound ? 4 : 5)};
    const auto fields = fieldsOf(planes + k);
    const auto staysBefore = [&](F32x4 packed, F32x4 offset) __attribute__((always_inline)) {
      const Vec2x4 normal{
          __builtin_convertvector(std::bit_cast<I32x4>(std::bit_cast<U32x4>(packed) << 16) >> 16, F32x4),
          __builtin_convertvector(std::bit_cast<I32x4>(packed) >> 16, F32x4)};
      const F32x4 depth =
          kRound ? half.x * normalLength : dot({magnitude(normal.x), magnitude(normal.y)}, half);
      return lesser(dot(normal, centre + way), dot(normal, centre)) > offset + (depth + slack);
    };
    store(isFree + k, (magnitude(way.x) + half.x < margin) & (magnitude(way.y) + half.y < margin) &
                          (half.x >= 0) & staysBefore(fields[0], fields[1]) &
                          staysBefore(fields[2], fields[3]));
  }
}

/// In doubles, as the move of batch::advance is.
[[gnu::noinline]] void moveWhere(const std::int32_t* isFree, const Column position, const Column velocity,
                                 double dt, int first, int count) {
  for (int row = first; row < first + count; row += 4, isFree += 4) {
    const auto lanes = load<I32x4>(isFree);
    const std::array starts{position.pairAt(row), position.pairAt(row + 2)};
    const std::array ends{starts[0] + velocity.pairAt(row) * dt, starts[1] + velocity.pairAt(row + 2) * dt};
    if (holdsFloats(position)) {
      store(position.floats() + row,
            lanes != 0 ? narrow(ends[0], ends[1]) : load<F32x4>(position.floats() + row));
      continue;
    }
    store(position.doubles() + row, std::array{I64x2{lanes[0], lanes[1]} ? ends[0] : starts[0],
                                               I64x2{lanes[2], lanes[3]} ? ends[1] : starts[1]});
  }
}

int moveBatch(const MovingSet& rows, const WallGrid& grid, int first, int count, std::int32_t* left,
              const BoundingPlanes** sides) {
  const Set& set = rows.set;
  const Vec2 origin = grid.layout().origin;
  const Axis x(rows, 0, origin.x, first, count);
  const Axis y(rows, 1, origin.y, first, count);
  WallGrid::Places places;
  Batch<F32x4> planes;
  grid.findPlanes(x.centres, y.centres, {x.origin, y.origin}, count, places, planes.data());

  // The planes allow for rounding that is measured from the origin. A position's own is measured from zero.
  const double rounding =
      largestPart(origin) * (holdsFloats(set.x) || holdsFloats(set.y) ? 0x1p-22 : 0x1p-46);
  Batch<std::int32_t> isFree;
  (set.round ? findFree<true> : findFree<false>)(x, y, planes.data(), rows.dt, grid.layout().margin, rounding,
                                                 count, isFree.data());
  for (int k = 0; k < count && !set.hasSoundLayers(); k += 4)
    store(&isFree[k],
          load<I32x4>(&isFree[k]) & (set.layer.poisonAt(first + k) + set.mask.poisonAt(first + k) == 0));

  moveWhere(isFree.data(), set.x, rows.vx, rows.dt, first, count);
  moveWhere(isFree.data(), set.y, rows.vy, rows.dt, first, count);
  int leftCount = 0;
  for (int k = 0; k < count; k += 4)
    leftCount +=
        storePacked(left + leftCount, kLanes + (first + k), laneBits(load<I32x4>(&isFree[k])) ^ kAllLaneBits);
  // The last four may run into the columns' padding.
  while (leftCount > 0 && left[leftCount - 1] >= first + count) --leftCount;
  for (int k = 0; k < leftCount; ++k) sides[k] = grid.sidesAt(places, left[k] - first);
  return leftCount;
}

}  // namespace

int moveFreeRows(const MovingSet& rows, const WallGrid& grid, std::int32_t* left,
                 const BoundingPlanes** sides) {
  int count = 0;
  for (int first = 0; first < rows.set.count; first += WallGrid::kMostPoints)
    count += moveBatch(rows, grid, first, std::min(WallGrid::kMostPoints, rows.set.count - first),
                       left + count, sides + count);
  return count;
}

}  // namespace gamemath
