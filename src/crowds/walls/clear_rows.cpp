#include "crowds/walls/clear_rows.hpp"

namespace gamemath {
namespace {

/// Whether a column of layers can hold no NaN or Infinity.
bool isWhole(const Column& column) {
  return column.type == Column::Type::Int32 || (column.type == Column::Type::Uniform && column.isFiniteAt(0));
}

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

  [[nodiscard]] F32x4 sum() const { return start_ + end_; }
  [[nodiscard]] F32x4 travel() const { return magnitude(end_ - start_); }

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

}  // namespace

ClearRows::ClearRows(const MovingSet& rows, const CrowdScreens& screens)
    : moving_(rows),
      mainScreen_(screens.mainScreen()),
      otherScreens_(screens.otherScreens()),
      checksLayers_(!isWhole(rows.set.layer) || !isWhole(rows.set.mask)),
      uniformWidth_(Column::of(rows.set.width.uniform).offsetsAt(0, 0)) {}

/// The boxes that four rows sweep, given those of their positions. A row that is unusable gets a width of
/// NaN.
template <bool kPlain>
[[gnu::always_inline]] inline FourBoxes ClearRows::withSizes(FourBoxes paths, int row) const {
  const Set& set = moving_.set;
  const F32x4 width =
      kPlain || set.width.type == Column::Type::Uniform ? uniformWidth_ : set.width.offsetsAt(row, 0);
  I32x4 unusable{};
  if (kPlain || set.round) {
    paths.width += width + width;
    paths.height += width + width;
    if (!kPlain) unusable = std::bit_cast<I32x4>(width) >> 31;
  } else {
    const F32x4 height = set.height.offsetsAt(row, 0);
    paths = {paths.sumX + width, paths.sumY + height, paths.width + magnitude(width),
             paths.height + magnitude(height)};
  }
  if (!kPlain && checksLayers_) {
    for (const Column* layers : {&set.layer, &set.mask}) {
      if (!isWhole(*layers)) unusable |= layers->poisonAt(row) != 0;
    }
  }
  paths.width = std::bit_cast<F32x4>(std::bit_cast<I32x4>(paths.width) | unusable);
  return paths.grownByRounding(rounding_);
}

template <bool kFloats, bool kPlain>
[[gnu::noinline]] void ClearRows::moveFours(int count, ScreenedChunk& chunk) const {
  // Copies cannot be changed by the stores below, so they stay in registers.
  const std::array columns{moving_.set.x, moving_.set.y, moving_.vx, moving_.vy};
  const Screen mainScreen = mainScreen_;
  const F64x2 dt = splat(moving_.dt);
  const int first = chunk.first;
  int left = 0;
  int fours = 0;
  I32x4 slots = kLanes;
  for (int slot = 0; slot < count; slot += 4, slots += four_) {
    const FreeMove<kFloats> x(columns[0], columns[2], first + slot, dt);
    const FreeMove<kFloats> y(columns[1], columns[3], first + slot, dt);
    const FourBoxes boxes = withSizes<kPlain>({x.sum(), y.sum(), x.travel(), y.travel()}, first + slot);
    const Screen::Reading main = mainScreen.read(boxes);
    I32x4 clear = main.clear;
    I32x4 verdict = main.window | main.unreached << Verdict::kUnreachedShift | (~main.fits & tooLarge_);
    store(&chunk.columns[slot], main.column);
    store(&chunk.rows[slot], main.row);
    for (const Screen& other : kPlain ? std::span<const Screen>() : otherScreens_) {
      const I32x4 clearOfIt = other.read(boxes).clear;
      clear &= clearOfIt;
      verdict |= ~clearOfIt << std::countr_zero(unsigned(Verdict::kNearOthers));
    }
    x.makeWhere(clear);
    y.makeWhere(clear);
    store(&chunk.verdicts[slot], verdict);
    const unsigned notClear = laneBits(clear) ^ 0b1111;
    left += storePacked(&chunk.left[left], slots, notClear);
    chunk.fours[fours] = slot;
    fours += notClear != 0 ? 1 : 0;
  }
  // The last four may run into the columns' padding.
  while (left > 0 && chunk.left[left - 1] >= count) --left;
  chunk.leftCount = left;
  chunk.fourCount = fours;
}

void ClearRows::move(int first, ScreenedChunk& chunk) const {
  const Set& set = moving_.set;
  const int count = std::min(ScreenedChunk::kRows, set.count - first);
  const bool plain = set.round && set.width.type == Column::Type::Uniform && set.width.uniform >= 0 &&
                     !checksLayers_ && otherScreens_.empty();
  chunk.first = first;
  if (!moving_.isAllFloats()) return moveFours<false, false>(count, chunk);
  return plain ? moveFours<true, true>(count, chunk) : moveFours<true, false>(count, chunk);
}

}  // namespace gamemath
