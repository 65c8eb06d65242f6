#include "crowds/walls/wall_grid.hpp"

#include "columns/row_quad.hpp"
#include "crowds/four_lanes.hpp"

namespace gamemath {
namespace {

/// The number of the cell at the origin.
constexpr int kMiddle = 1 << 18;
/// In cells. It covers the rounding of a place in floats, anywhere on the grid.
constexpr double kSlack = 0.125;
/// A block is baked once it has cost about as many searches as baking does.
constexpr int kVisitsBeforeBaking = 4;
/// Past these, a search of the world is as quick as a list.
constexpr int kMostSidesInBlock = 4096;
constexpr int kMostWallsInBlock = 1023;
constexpr int kMostWallsInCell = 64;
/// The grid starts afresh when it holds more than this, and as much again for each row.
constexpr std::size_t kLeastBytes = 8 << 20;
constexpr std::size_t kBytesPerRow = 1024;

constexpr std::uint64_t kAllCells = ~std::uint64_t{0};

std::uint32_t keyOf(int blockColumn, int blockRow) { return std::uint32_t(blockRow) << 16 | blockColumn; }

/// Those of the cells that are in a block, as bits.
std::uint64_t bitsIn(std::uint32_t key, const CellBlock& cells) {
  const auto below = [](int count, int width) {
    return count >= 8 ? kAllCells : (std::uint64_t{1} << std::max(count, 0) * width) - 1;
  };
  const int left = int(key & 0xFFFF) * 8;
  const int top = int(key >> 16) * 8;
  const std::uint64_t columns = below(cells.right - left, 1) & ~below(cells.left - left, 1) & 0xFF;
  return columns * 0x0101010101010101 & below(cells.bottom - top, 8) & ~below(cells.top - top, 8);
}

}  // namespace

void WallGrid::Block::refresh(std::uint64_t cells) {
  auto* bytes = reinterpret_cast<std::uint8_t*>(table.data());
  for (; cells != 0 && !table.empty(); cells &= cells - 1) {
    const int cell = std::countr_zero(cells);
    bytes[cell] = ((listed & ~nearMovers) >> cell & 1) != 0 ? records[cell] : kClosed;
  }
}

void WallGrid::clear() {
  for (Slot& slot : slots_) delete std::exchange(slot, {}).block;
  blockCount_ = 0;
  bytes_ = 0;
  wanted_.clear();
  disturbed_.clear();
}

void WallGrid::start(const Layout& layout) {
  constexpr int kFirstBits = 6;
  clear();
  slots_.assign(1 << kFirstBits, {});
  hashShift_ = 32 - kFirstBits;
  layout_ = layout;
  cellsPerUnit_ = 1 / layout.cellSize;
  mostRows_ = 0;
}

WallGrid::Slot& WallGrid::slotOf(std::uint32_t key) {
  int index = static_cast<int>(hashOf(key) >> hashShift_);
  while (slots_[index].key != key && slots_[index].key != 0) index = (index + 1) & (slots_.size() - 1);
  return slots_[index];
}

WallGrid::Slot& WallGrid::add(std::uint32_t key) {
  if (3 * blockCount_ > slots_.size()) {
    Buffer<Slot> old;
    old.assign(2 * slots_.size(), {});
    std::swap(old, slots_);
    --hashShift_;
    for (const Slot& slot : old) {
      if (slot.key != 0) slotOf(slot.key) = slot;
    }
  }
  ++blockCount_;
  bytes_ += sizeof(Block) + 3 * sizeof(Slot);
  return slotOf(key) = {key, new Block};
}

CellBlock WallGrid::cellsNear(const Aabb& area) const {
  const Aabb near = area.moved(-layout_.origin).grown(layout_.margin + kSlack * layout_.cellSize);
  const auto cellOf = [&](double at) {
    return kMiddle + truncate(std::floor(clamp(at * cellsPerUnit_, -kReach - 1, kReach + 1)));
  };
  return {cellOf(near.min.x), cellOf(near.min.y), cellOf(near.max.x) + 1, cellOf(near.max.y) + 1};
}

template <class Visit>
void WallGrid::forBlocks(const CellBlock& cells, Visit visit) {
  const auto meet = [&](Slot& slot) {
    if (const std::uint64_t bits = slot.key != 0 ? bitsIn(slot.key, cells) : 0) visit(slot, bits);
  };
  if (double(cells.columns()) * cells.rows() > 64.0 * slots_.size()) {
    for (Slot& slot : slots_) meet(slot);
    return;
  }
  for (int row = cells.top / 8; row * 8 < cells.bottom; ++row) {
    for (int column = cells.left / 8; column * 8 < cells.right; ++column) meet(slotOf(keyOf(column, row)));
  }
}

void WallGrid::invalidate(const Aabb& area) {
  if (blockCount_ == 0) return;
  forBlocks(cellsNear(area), [](Slot& slot, std::uint64_t cells) {
    slot.block->listed &= ~cells;
    slot.block->visits = 0;
    slot.block->refresh(cells);
  });
}

bool WallGrid::findWalls(World& world, const Slot& slot, Vec2 first) {
  WallList& list = slot.block->list;
  list.clear();
  const double size = layout_.cellSize;
  const double reach = layout_.margin + (0.5 + kSlack) * size;
  const Aabb area = Aabb{first, first + Vec2{7, 7} * size}.grown(reach);
  Search search(world, {.sensors = layout_.sensors, .oneWay = false, .staticOnly = true},
                Shape::rectangle(area));
  wallCells_.clear();
  while (const Body* body = search.nextBody()) {
    while (const Surface* surface = search.nextSurface()) {
      list.add(*surface, body->layers, area);
      if (list.walls.size() > kMostWallsInBlock || list.sides.size() > kMostSidesInBlock) return false;
      const std::uint64_t candidates = bitsIn(slot.key, cellsNear(looseBounds(surface->shape)));
      while (wallCells_.size() < list.walls.size()) {
        const Wall& wall = list.walls[wallCells_.size()];
        const GrownWall grown(list, wall, {{reach, reach}});
        std::uint64_t cells = 0;
        for (std::uint64_t left = candidates; left != 0; left &= left - 1) {
          const int cell = std::countr_zero(left);
          const Vec2 centre = first + Vec2{double(cell & 7), double(cell >> 3)} * size;
          cells |= std::uint64_t{grown.gapAt(centre, 0).width <= 0} << cell;
        }
        wallCells_.push(cells);
      }
    }
  }
  return true;
}

void WallGrid::bake(World& world, Slot& slot) {
  Block& block = *slot.block;
  const auto bytesOfBlock = [&] {
    return block.list.walls.size() * sizeof(Wall) + block.list.sides.size() * sizeof(Wall::Side) +
           block.lists.size() * sizeof(std::uint16_t) + block.table.size() * sizeof(CoarsePlanes) +
           block.planes.size() * sizeof(BoundingPlanes);
  };
  bytes_ -= std::min(bytes_, bytesOfBlock());
  block.listed = 0;
  slot.table = &kUnbaked;
  const double size = layout_.cellSize;
  const Vec2 offset =
      Vec2{(slot.key & 0xFFFF) * 8 + 0.5 - kMiddle, (slot.key >> 16) * 8 + 0.5 - kMiddle} * size;
  if (!findWalls(world, slot, layout_.origin + offset)) {
    block = {.visits = block.visits};
    return;
  }
  // For the rounding of floats, and of the normals.
  const double slack = kFloatError * (largestPart(offset) + 512 * size);
  block.lists.clear();
  block.planes.clear();
  block.table.assign(kOpen + 1, {});
  block.table[kClosed] = CoarsePlanes::closed();
  std::uint64_t listed = 0;
  for (int cell = 0; cell < 64; ++cell) {
    for (int wall = 0; wall < wallCells_.size(); ++wall) {
      if ((wallCells_[wall] >> cell & 1) != 0) block.lists.push(wall);
    }
    block.starts[cell + 1] = block.lists.size();
    const std::span walls(block.lists.begin() + block.starts[cell], block.lists.end());
    if (walls.size() > kMostWallsInCell) continue;
    listed |= std::uint64_t{1} << cell;
    const Vec2 centre = layout_.origin + offset + Vec2{double(cell & 7), double(cell >> 3)} * size;
    const auto exact =
        BoundingPlanes::of(block.list, walls, Aabb{centre, centre}.grown(size / 2), layout_.margin / 128);
    const bool hasSide = exact && exact->ids != std::array{0, 0};
    if (hasSide) block.planes.push(*exact);
    block.planeNumbers[cell] = hasSide ? block.planes.size() : 0;
    const auto planes =
        exact ? CoarsePlanes::of(*exact, centre, layout_.origin, slack) : CoarsePlanes::closed();
    block.records[cell] =
        std::find(block.table.begin() + kClosed, block.table.end(), planes) - block.table.begin();
    if (block.records[cell] == block.table.size()) block.table.push(planes);
  }
  block.listed = listed;
  block.refresh(kAllCells);
  slot.table = block.table.data();
  bytes_ += bytesOfBlock();
}

void WallGrid::prepare(World& world, const Filter& filter, int rowCount) {
  mostRows_ = std::max(mostRows_, rowCount);
  if (bytes_ > kLeastBytes + kBytesPerRow * std::min(mostRows_, 1 << 18)) clear();
  for (; !disturbed_.empty(); disturbed_.pop()) {
    Block& block = *slotOf(disturbed_.back()).block;
    block.refresh(std::exchange(block.nearMovers, 0));
  }
  for (; !wanted_.empty(); wanted_.pop()) bake(world, slotOf(wanted_.back()));
  for (const int member : world.index(false).members()) {
    const Body& body = world.store()[member];
    if (!filter.admits(body)) continue;
    forBlocks(cellsNear(looseBounds(body.shape)), [&](Slot& slot, std::uint64_t cells) {
      if (slot.block->nearMovers == 0) disturbed_.push(slot.key);
      slot.block->nearMovers |= cells;
      slot.block->refresh(cells);
    });
  }
}

// Each point takes three loads that wait for each other and miss the cache. In a loop that does nothing else,
// the processor has those of many points under way at once.
[[gnu::noinline]] void WallGrid::findPlanes(const float* x, const float* y, Vec2 origin, int count,
                                            Places& places, F32x4* planes) const {
  auto& [keys, cells] = places;
  // Adding the bias to a whole number leaves it in the low bits, counted from the first cell.
  const auto [originX, originY, scale, reach, bias] =
      heldLanes(origin.x, origin.y, cellsPerUnit_, kReach, 0x1p23F + kMiddle);
  const U32x4 seven = held(U32x4{} + 7);
  for (int k = 0; k < count; k += 4) {
    const F32x4 across = (load<F32x4>(x + k) - originX) * scale;
    const F32x4 down = (load<F32x4>(y + k) - originY) * scale;
    const auto column = std::bit_cast<U32x4>(__builtin_elementwise_floor(across) + bias);
    const auto row = std::bit_cast<U32x4>(__builtin_elementwise_floor(down) + bias);
    store(&keys[k], (row >> 3 << 16 | column << 13 >> 16) & (magnitude(across) + magnitude(down) < reach));
    store(&cells[k], (row & seven) << 3 | (column & seven));
  }
  const Slot* slots = slots_.data();
#pragma clang loop unroll_count(2)
  for (int k = 0, shift = hashShift_; k < roundUpToLanes(count); ++k) {
    const Slot& slot = slots[hashOf(keys[k]) >> shift];
    const auto* table = static_cast<const std::uint8_t*>(slot.table);
    planes[k] = load<F32x4>(table + (slot.key == keys[k] ? table[cells[k]] : kClosed) * sizeof(CoarsePlanes));
  }
}

const BoundingPlanes* WallGrid::sidesAt(const Places& places, int point) const {
  const Slot& slot = slots_[static_cast<int>(hashOf(places.keys[point]) >> hashShift_)];
  const std::uint32_t cell = places.cells[point];
  if (slot.key != places.keys[point] || static_cast<const std::uint8_t*>(slot.table)[cell] == kClosed)
    return nullptr;
  const int number = slot.block->planeNumbers[cell];
  return number > 0 ? &slot.block->planes[number - 1] : nullptr;
}

WallGrid::Cell WallGrid::cellAt(Vec2 point) {
  const Vec2 place = (point - layout_.origin) * cellsPerUnit_;
  if (!(std::abs(place.x) + std::abs(place.y) < kReach)) return {};
  const int column = truncate(place.x + kMiddle);
  const int row = truncate(place.y + kMiddle);
  const std::uint32_t key = keyOf(column >> 3, row >> 3);
  const Slot& slot = slotOf(key);
  Block& block = *(slot.key != 0 ? slot : add(key)).block;
  const int cell = (row & 7) * 8 + (column & 7);
  if (((block.listed & ~block.nearMovers) >> cell & 1) != 0)
    return {&block.list,
            {block.lists.data() + block.starts[cell], block.lists.data() + block.starts[cell + 1]}};
  if (block.visits == kVisitsBeforeBaking - 1) wanted_.push(key);
  block.visits = std::min(block.visits + 1, kVisitsBeforeBaking);
  return {};
}

}  // namespace gamemath
