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

  static constexpr int kMostPoints = 256;
  /// The blocks and the cells of some points.
  struct Places {
    std::array<std::uint32_t, kMostPoints> keys, cells;
  };
  /// Copies out the bits of the CoarsePlanes of each point's cell, or of closed ones where they are not
  /// known. The points may be anything. Less `origin`, they are measured from the grid's.
  void findPlanes(const float* x, const float* y, Vec2 origin, int count, Places& places,
                  F32x4* planes) const;
  /// The planes of one point's cell, if one of them is a side. They last until the next `prepare`.
  [[nodiscard]] const BoundingPlanes* sidesAt(const Places& places, int point) const;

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
    Buffer<BoundingPlanes> planes;
    /// For each cell, one more than the index of its `planes`, or 0.
    std::array<std::uint8_t, 64> planeNumbers{};
    Buffer<CoarsePlanes> table;
    /// The table's bytes as they were baked.
    std::array<std::uint8_t, 64> records{};
    int visits = 0;

    /// Sets the table's bytes for these cells.
    void refresh(std::uint64_t cells);
  };

  /// The table of a block that is not baked.
  static constexpr struct {
    std::array<std::uint8_t, 64> records;
    CoarsePlanes planes;
  } kUnbaked{[] {
               std::array<std::uint8_t, 64> records{};
               records.fill(kClosed);
               return records;
             }(),
             CoarsePlanes::closed()};

  /// An entry of a hash table.
  struct alignas(16) Slot {
    /// The block's row above its column; 0 if the slot is free.
    std::uint32_t key = 0;
    Block* block = nullptr;
    const void* table = &kUnbaked;
  };

  /// The halves of the multiplier, for the column and the row, spread any rectangle of blocks evenly. So
  /// nearly all are in the first slot tried.
  static std::uint32_t hashOf(std::uint32_t key) { return key * 0xC13F91E1U; }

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

}  // namespace gamemath
