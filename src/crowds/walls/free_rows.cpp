#include "crowds/walls/free_rows.hpp"

#include "support/held.hpp"

namespace gamemath {
namespace {

/// One coordinate of four rows, before and after a move that nothing blocks. The move is in doubles, as
/// that of batch::advance is.
template <bool kFloats>
class FreeMove {
 public:
  [[gnu::always_inline]] FreeMove(const Column& position, const Column& velocity, int row, F64x2 dt)
      : column_(position),
        row_(row),
        starts_{pairOf(position, row), pairOf(position, row + 2)},
        ends_{starts_[0] + pairOf(velocity, row) * dt, starts_[1] + pairOf(velocity, row + 2) * dt},
        start_(kFloats ? load<F32x4>(position.floats() + row) : narrow(starts_[0], starts_[1])),
        end_(narrow(ends_[0], ends_[1])) {}

  [[nodiscard]] F32x4 offset(double origin) const {
    return kFloats ? start_ - float(origin) : narrow(starts_[0] - origin, starts_[1] - origin);
  }
  [[nodiscard]] F32x4 way() const {
    return kFloats ? end_ - start_ : narrow(ends_[0] - starts_[0], ends_[1] - starts_[1]);
  }

  [[gnu::always_inline]] void makeWhere(I32x4 lanes) const {
    if (kFloats || holdsFloats(column_)) return store(column_.floats() + row_, lanes ? end_ : start_);
    const auto first = std::bit_cast<I64x2>(__builtin_shufflevector(lanes, lanes, 0, 0, 1, 1));
    const auto second = std::bit_cast<I64x2>(__builtin_shufflevector(lanes, lanes, 2, 2, 3, 3));
    store(column_.doubles() + row_, first ? ends_[0] : starts_[0]);
    store(column_.doubles() + row_ + 2, second ? ends_[1] : starts_[1]);
  }

 private:
  static F64x2 pairOf(const Column& column, int row) {
    return kFloats ? widen(load<F32x2>(column.floats() + row)) : column.pairAt(row);
  }

  Column column_;
  int row_;
  std::array<F64x2, 2> starts_;
  std::array<F64x2, 2> ends_;
  F32x4 start_;
  F32x4 end_;
};

/// With `kFloats`, positions and velocities are all floats, and nothing tests their types.
template <bool kFloats>
[[gnu::noinline]] int moveFours(const MovingSet& moving, const WallGrid& grid,
                                const WallGrid::PlaneFinder& finder, int first, int end, std::int32_t* left) {
  const MovingSet rows = moving;  // A copy cannot be changed by the stores below, so it stays in registers.
  const Set& set = rows.set;
  const Vec2 origin = grid.layout().origin;
  const F32x4 margin = splat(float(grid.layout().margin));
  const F32x4 normalLength = held(splat(1 / BoundingPlanes::kNormalUnit));
  // The planes allow for rounding that is measured from the origin. A position's own is measured from zero.
  const bool hasFloats = holdsFloats(set.x) || holdsFloats(set.y);
  const F32x4 slack = normalLength * float(largestPart(origin) * (hasFloats ? 0x1p-22 : 0x1p-46));
  const F64x2 dt = splat(rows.dt);
  const I32x4 four = held(splat(4));
  const bool soundLayers = set.hasSoundLayers();
  int leftCount = 0;
  I32x4 numbers = kLanes + first;
  for (int row = first; row < end; row += 4, numbers += four) {
    const FreeMove<kFloats> x(set.x, rows.vx, row, dt);
    const FreeMove<kFloats> y(set.y, rows.vy, row, dt);
    F32x4 centreX = x.offset(origin.x);
    F32x4 centreY = y.offset(origin.y);
    F32x4 halfWidth = set.width.offsetsAt(row, 0);
    F32x4 halfHeight = halfWidth;
    if (!set.round) {
      halfHeight = set.height.offsetsAt(row, 0) * 0.5F;
      halfWidth *= 0.5F;
      centreX += halfWidth;
      centreY += halfHeight;
    }
    const WallGrid::PlaneFinder::Found found = finder.at(centreX, centreY);
    const auto isBefore = [&](F32x4 normal, F32x4 offset) __attribute__((always_inline)) {
      const F32x4 normalX =
          __builtin_convertvector(std::bit_cast<I32x4>(std::bit_cast<U32x4>(normal) << 16) >> 16, F32x4);
      const F32x4 normalY = __builtin_convertvector(std::bit_cast<I32x4>(normal) >> 16, F32x4);
      const F32x4 reach = set.round ? halfWidth * normalLength
                                    : magnitude(normalX * halfWidth) + magnitude(normalY * halfHeight);
      const F32x4 closing = lesser(F32x4{}, normalX * x.way() + normalY * y.way());
      return normalX * centreX + normalY * centreY + closing > offset + reach + slack;
    };
    // NaN fails each comparison, so a row that is not usable is never free.
    I32x4 isFree = found.isKnown & (magnitude(x.way()) + magnitude(halfWidth) < margin) &
                   (magnitude(y.way()) + magnitude(halfHeight) < margin) &
                   isBefore(found.fields[0], found.fields[1]) & isBefore(found.fields[2], found.fields[3]);
    if (set.round) isFree &= ~(std::bit_cast<I32x4>(halfWidth) >> 31);
    if (!soundLayers) isFree &= set.layer.poisonAt(row) + set.mask.poisonAt(row) == 0;
    x.makeWhere(isFree);
    y.makeWhere(isFree);
    leftCount += storePacked(left + leftCount, numbers, laneBits(isFree) ^ 0b1111);
  }
  // The last four may run into the columns' padding.
  while (leftCount > 0 && left[leftCount - 1] >= end) --leftCount;
  return leftCount;
}

}  // namespace

int moveFreeRows(const MovingSet& rows, const WallGrid& grid, int first, int count, std::int32_t* left) {
  const WallGrid::PlaneFinder finder(grid);
  const bool floats =
      holdsFloats(rows.set.x) && holdsFloats(rows.set.y) && holdsFloats(rows.vx) && holdsFloats(rows.vy);
  return (floats ? moveFours<true> : moveFours<false>)(rows, grid, finder, first, first + count, left);
}

}  // namespace gamemath
