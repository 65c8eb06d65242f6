#include "navigation/bit_grid.hpp"

#include "support/assert.hpp"

namespace gamemath::navigation {

void BitGrid::reset(Cell size) {
  storage_.clear();
  reshape(size);
}

[[gnu::noinline]] void BitGrid::reshape(Cell size) {
  // The rows below the border let a block of 8 x 8 be read at the last row.
  constexpr int kRowsBelow = 9;
  const int rowBytes = strideFor(size.x) / 8;
  const int before = rowBytes + sizeof(Bits);
  const int total = before + (size.y + kRowsBelow) * rowBytes + sizeof(Bits);
  if (total > storage_.size()) storage_.assign(total, 0);
  first_ = storage_.data() + before;
  size_ = size;
  stride_ = strideFor(size.x);
}

void BitGrid::write(Cell first, int count, Bits bits) {
  assert(count <= kSpan && first.x >= 0 && first.x + count <= size_.x && first.y >= 0 && first.y < size_.y);
  const int index = indexOf(first);
  std::uint8_t* bytes = first_ + (index >> 3);
  const Bits mask = lowBits(count) << (index & 7);
  store(bytes, (load<Bits>(bytes) & ~mask) | ((bits << (index & 7)) & mask));
}

[[gnu::noinline]] void BitGrid::clear(CellBox box) {
  forEachSpan(box, [&](Cell first, int count) { write(first, count, 0); });
}

[[gnu::noinline]] void BitGrid::copy(CellBox box, const BitGrid& source, Cell offset) {
  forEachSpan(box, [&](Cell first, int count) { write(first, count, source.from(first + offset)); });
}

}  // namespace gamemath::navigation
