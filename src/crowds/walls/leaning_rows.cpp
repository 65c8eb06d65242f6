#include "crowds/walls/leaning_rows.hpp"

#include "tiles/float_cells.hpp"
#include "tiles/tile_map.hpp"

namespace gamemath {
namespace {

/// The nearest float that is no smaller in size.
F32x4 floatAtLeast(double size) {
  const float nearest = narrow(splat(size))[0];
  const bool isShort = std::abs(nearest) < std::abs(size);
  return splat(std::bit_cast<float>(std::bit_cast<std::uint32_t>(nearest) + (isShort ? 1 : 0)));
}

/// Whether the edges of a line of cells, and of its border, are all whole multiples of one float's last
/// digit.
bool hasExactEdges(double origin, double size, int cells) {
  const double farthest = std::abs(origin) + size * (cells + 2);
  if (!isFloatScale(1 / size) || !isFloatScale(1 / farthest)) return false;
  constexpr std::uint64_t kExponentBits = std::uint64_t{0x7FF} << 52;
  const double digit =
      std::bit_cast<double>(std::bit_cast<std::uint64_t>(farthest) & kExponentBits) * 0x1p-23;
  const auto isMultiple = [&](double value) { return std::floor(value / digit) * digit == value; };
  return isMultiple(origin) && isMultiple(size);
}

}  // namespace

bool LeaningRows::suits(const MovingSet& rows, const Body& map) {
  const Vec2 origin = map.shape.position;
  const Vec2 size = map.map->tileSize();
  return rows.isAllFloats() && rows.set.width.type != Column::Type::Float64 &&
         rows.set.height.type != Column::Type::Float64 &&
         hasExactEdges(origin.x, size.x, map.map->columns()) &&
         hasExactEdges(origin.y, size.y, map.map->rows());
}

LeaningRows::LeaningRows(const MovingSet& rows, const Body& map)
    : set_(rows.set),
      mapLayers_(map.layers),
      dt_(splat(rows.dt)),
      x_{set_.x.floats(), rows.vx.floats(), splat(float(map.shape.position.x)),
         splat(float(map.map->tileSize().x))},
      y_{set_.y.floats(), rows.vy.floats(), splat(float(map.shape.position.y)),
         splat(float(map.map->tileSize().y))},
      uniformWidth_(floatAtLeast(set_.width.uniform)),
      uniformHeight_(floatAtLeast(set_.height.uniform)) {}

[[gnu::always_inline]] inline LeaningRows::Course LeaningRows::courseOn(const Axis& axis, int row, F32x4 cell,
                                                                        F32x4 before, F32x4 after,
                                                                        I32x4 lowWall, I32x4 highWall) const {
  const auto start = load<F32x4>(axis.position + row);
  const auto velocity = load<F32x4>(axis.velocity + row);
  const auto moved = [&](int pair) {
    return widen(load<F32x2>(axis.position + pair)) + widen(load<F32x2>(axis.velocity + pair)) * dt_;
  };
  const F32x4 target = narrow(moved(row), moved(row + 2));

  // Where the row touches each wall, rounded away from it. Taking the wall off the sum again is exact.
  const F32x4 low = axis.origin + cell * axis.tileSize;
  const F32x4 high = low + axis.tileSize;
  F32x4 lowest = low + before;
  F32x4 highest = high - after;
  lowest += lowest - low < before ? magnitude(lowest) * toNext_ : F32x4{};
  highest -= high - highest < after ? magnitude(highest) * toNext_ : F32x4{};

  const I32x4 falls = velocity < 0;
  const I32x4 facesWall = (falls & lowWall) | ((velocity > 0) & highWall);
  const F32x4 limit = falls ? lowest : highest;
  const F32x4 normal = __builtin_elementwise_copysign(one_, -velocity);
  const F32x4 depth = (limit - target) * normal;
  const F32x4 doubt = magnitude(limit) * doubt_;
  const I32x4 hits = facesWall & (depth > doubt);
  const I32x4 isUnsure = (facesWall & (magnitude(depth) <= doubt)) | (lowWall & (start < lowest)) |
                         (highWall & (start > highest)) | (before + after <= doubt);
  return {start, velocity, hits ? limit : target, hits ? normal : F32x4{}, hits, ~isUnsure};
}

void LeaningRows::slide(ScreenedChunk& chunk) const {
  const bool checksLayers = !set_.hasUniformLayers();
  for (const int slot : std::span(chunk.fours).first(chunk.fourCount)) {
    const int row = chunk.first + slot;
    const auto verdicts = load<I32x4>(&chunk.verdicts[slot]);
    const I32x4 occupied = Verdict::occupiedIn(verdicts);
    const I32x4 open = Verdict::reachedIn(verdicts) & ~occupied;
    std::array<I32x4, 4> walls;
    I32x4 unexplained = occupied;
#pragma unroll
    for (int side = 0; side < 4; ++side) {
      walls[side] = (open & sides_[side]) == 0;
      unexplained &= ~(walls[side] & sides_[side]);
    }
    const I32x4 flags = verdicts >> std::countr_zero(unsigned(Verdict::kSlid));
    // A row that was clear has been moved already, and has no occupied cell.
    I32x4 takes = ((unexplained | flags) == 0) & ((occupied & NeighbourGrid::kNineCells) != 0);
    if (checksLayers)
      takes &= ((set_.layer.bitsOfQuad(row) & mapLayers_.mask) != 0) &
               ((set_.mask.bitsOfQuad(row) & mapLayers_.layer) != 0);

    const auto sizeOf = [&](const Column& column, F32x4 uniform) {
      return holdsFloats(column) ? load<F32x4>(column.floats() + row) : uniform;
    };
    const F32x4 width = sizeOf(set_.width, uniformWidth_);
    std::array<F32x4, 4> reach{width, width, width, width};
    if (!set_.round) {
      const F32x4 height = sizeOf(set_.height, uniformHeight_);
      reach = {greater(F32x4{}, -width), greater(F32x4{}, width), greater(F32x4{}, -height),
               greater(F32x4{}, height)};
    }
    const Course x =
        courseOn(x_, row, load<F32x4>(&chunk.columns[slot]), reach[0], reach[1], walls[0], walls[1]);
    const Course y =
        courseOn(y_, row, load<F32x4>(&chunk.rows[slot]), reach[2], reach[3], walls[2], walls[3]);
    // Of two walls, the one across x is the first hit if the row starts on it.
    takes &= x.isPlain & y.isPlain & ~(x.hits & y.hits & (x.end != x.start));

    const auto write = [&](const Axis& axis, const Course& course) {
      store(axis.position + row, takes ? course.end : course.start);
      store(axis.velocity + row, (takes & course.hits) ? F32x4{} : course.velocity);
    };
    write(x_, x);
    write(y_, y);
    store(&chunk.normalX[slot], x.normal);
    store(&chunk.normalY[slot], x.hits ? F32x4{} : y.normal);
    store(&chunk.verdicts[slot], verdicts | (takes & Verdict::kSlid));
  }
}

}  // namespace gamemath
