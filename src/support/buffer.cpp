#include "support/buffer.hpp"

#include <cstring>
#include <limits>

#include "support/failure.hpp"

namespace gamemath {

void Storage::grow(std::size_t capacity, std::size_t itemSize) {
  if (capacity > std::numeric_limits<std::size_t>::max() / 2 / itemSize) fail(failures::kOutOfMemory);
  void* larger = ::operator new(capacity * itemSize);
  if (size_ > 0) std::memcpy(larger, bytes_, size_ * itemSize);
  ::operator delete(bytes_);
  bytes_ = larger;
  capacity_ = capacity;
}

void Storage::replace(std::size_t size, std::size_t itemSize) {
  // A buffer that has been outgrown once will probably be outgrown again.
  const std::size_t slack = capacity_ == 0 ? size / 16 : size / 4;
  *this = Storage();
  grow(size + slack, itemSize);
}

}  // namespace gamemath
