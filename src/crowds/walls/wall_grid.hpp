#pragma once

#include "crowds/walls/bounding_planes.hpp"
#include "tiles/cells.hpp"

namespace gamemath {

/// For each cell of an endless grid, the static walls within a margin of it. Blocks of 8 by 8 cells are baked
/// where rows keep coming, and dropped when the scenery near them changes.
///
/// All this is derived from the world. A cell's list only saves a search, so it can change no answer.
class WallGrid {
 public:
  struct Layout {
    /// A float, so that rows can be measured from it in floats.
    Vec2 origin;
    double cellSize = 0;
    double margin = 0;
    bool sensors = false;
  };

  /// The indices in `list` of a cell's walls. With no list, the world must be searched.
  struct Cell {
    const WallList* list = nullptr;
    std::span<const std::uint16_t> walls;
  };

  /// How many cells from the origin it ends. Floats still place a row well within a cell there.
  static constexpr int kReach = (1 << 18) - 16;

  WallGrid() = default;
  WallGrid(const WallGrid&) = delete;
  WallGrid& operator=(const WallGrid&) = delete;
  ~WallGrid() { clear(); }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  void start(const Layout& layout);
  /// Drops what a change in this area may have made wrong.
  void invalidate(const Aabb& area);
  /// Before each call: bakes the blocks that earlier ones asked for, and notes where the moving bodies are.
  void prepare(World& world, const Filter& filter, int rowCount);

  Cell cellAt(Vec2 point);

  /// Finds the bounding planes of four points' cells. It lasts until the next `cellAt`.
  class PlaneFinder;

 private:
  /// The first four records of a block's table are a byte for each cell, with the number of its record.
  static constexpr std::uint8_t kClosed = 4;
  static constexpr std::uint8_t kOpen = 5;

  struct Block {
    WallList list;
    Buffer<std::uint16_t> lists;
    std::array<std::uint16_t, 65> starts{};
    /// Cells are bits, row by row. These have lists that are right; the others are too crowded, or not baked.
    std::uint64_t listed = 0;
    /// The cells that a moving body is near, in this call.
    std::uint64_t nearMovers = 0;
    Buffer<BoundingPlanes> table;
    /// The table's bytes as they were baked.
    std::array<std::uint8_t, 64> records{};
    int visits = 0;

    /// Sets the table's bytes for these cells.
    void refresh(std::uint64_t cells);
  };

  /// The table of a block that is not baked.
  static constexpr struct {
    std::array<std::uint8_t, 64> records;
    BoundingPlanes planes;
  } kUnbaked{[] {
               std::array<std::uint8_t, 64> records{};
               records.fill(kClosed);
               return records;
             }(),
             BoundingPlanes::closed()};

  /// An entry of a hash table.
  struct Slot {
    /// The block's row above its column; 0 if the slot is free.
    std::uint32_t key = 0;
    Block* block = nullptr;
    const void* table = &kUnbaked;
  };

  /// Its multipliers spread any rectangle of blocks evenly, so nearly all are in the first slot tried.
  template <class Bits>
  static Bits hashOf(Bits column, Bits row) {
    return column * 0xC13FA9A9U + row * 0x91E10DA5U;
  }

  void clear();
  Slot& slotOf(std::uint32_t key);
  Slot& add(std::uint32_t key);
  /// The cells that an area is within the margin of.
  [[nodiscard]] CellBlock cellsNear(const Aabb& area) const;
  /// Calls `visit(slot, bits)` for the known blocks that hold some of the cells.
  template <class Visit>
  void forBlocks(const CellBlock& cells, Visit visit);
  /// Returns false if there are too many.
  bool findWalls(World& world, const Slot& slot, Vec2 first);
  void bake(World& world, Slot& slot);

  Layout layout_;
  double cellsPerUnit_ = 0;
  Buffer<Slot> slots_;
  int hashShift_ = 0;
  int blockCount_ = 0;
  std::size_t bytes_ = 0;
  int mostRows_ = 0;
  /// The keys of the blocks to bake, and of those with moving bodies near.
  Buffer<std::uint32_t> wanted_;
  Buffer<std::uint32_t> disturbed_;
  /// While baking: the cells that each wall is near.
  Buffer<std::uint64_t> wallCells_;
};

class WallGrid::PlaneFinder {
 public:
  struct Found {
    /// The rest means nothing for a point that is not known.
    I32x4 isKnown;
    /// The fields of BoundingPlanes, a normal in each lane as two halves.
    std::array<F32x4, 4> fields;
  };

  explicit PlaneFinder(const WallGrid& grid)
      : slots_(grid.slots_.data()), shift_(grid.hashShift_), scale_(splat(float(grid.cellsPerUnit_))) {}

  /// The points are measured from the grid's origin, and may be anything.
  [[nodiscard]] [[gnu::always_inline]] Found at(F32x4 x, F32x4 y) const {
    x *= scale_;
    y *= scale_;
    const U32x4 column = std::bit_cast<U32x4>(__builtin_elementwise_floor(x) + bias_);
    const U32x4 row = std::bit_cast<U32x4>(__builtin_elementwise_floor(y) + bias_);
    const U32x4 blockColumn = column << 13 >> 16;
    const U32x4 blockRow = row << 13 >> 16;
    const U32x4 index = hashOf(blockColumn, blockRow) >> shift_;
    const U32x4 cell = (row & seven_) << 3 | (column & seven_);
    U32x4 keys{};
    const auto planesOf = [&](int lane) __attribute__((always_inline)) {
      const Slot& slot = slots_[index[lane]];
      keys[lane] = slot.key;
      const auto* table = static_cast<const std::uint8_t*>(slot.table);
      return load<F32x4>(table + table[cell[lane]] * sizeof(BoundingPlanes));
    };
    std::array fields{planesOf(0), planesOf(1), planesOf(2), planesOf(3)};
    transpose(fields[0], fields[1], fields[2], fields[3]);
    return {(magnitude(x) + magnitude(y) < reach_) & (keys == (blockRow << 16 | blockColumn)), fields};
  }

 private:
  const Slot* slots_;
  int shift_;
  // Members, since V8 would build constants anew for each four rows.
  F32x4 scale_;
  F32x4 reach_ = splat(float(kReach));
  /// Adding this to a whole number leaves it in the low bits, counted from the first cell.
  F32x4 bias_ = splat(0x1p23F + 0x1p18F);
  U32x4 seven_ = U32x4{} + 7;
};

}  // namespace gamemath
