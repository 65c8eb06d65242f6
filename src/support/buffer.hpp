#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include "support/assert.hpp"

namespace gamemath {

/// The untyped half of Buffer, so that its growth is compiled once.
class Storage {
 public:
  Storage() = default;
  Storage(Storage&& other) noexcept { swap(other); }
  Storage& operator=(Storage&& other) noexcept {
    swap(other);
    return *this;
  }
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage() {
    if (bytes_ != nullptr) ::operator delete(bytes_);
  }

 protected:
  /// Makes room for `capacity` items and keeps the present ones.
  void grow(std::size_t capacity, std::size_t itemSize);
  /// Makes room for `size` items and some slack. The old block goes first, so the two never coexist.
  void replace(std::size_t size, std::size_t itemSize);

  void* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;

 private:
  void swap(Storage& other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }
};

/// A vector of plain values that never initialises them.
template <class T>
class Buffer : Storage {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  [[nodiscard]] int size() const { return static_cast<int>(size_); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return static_cast<T*>(bytes_); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(bytes_); }
  [[nodiscard]] T* begin() { return data(); }
  [[nodiscard]] T* end() { return data() + size_; }
  [[nodiscard]] const T* begin() const { return data(); }
  [[nodiscard]] const T* end() const { return data() + size_; }
  [[nodiscard]] T& back() { return (*this)[size() - 1]; }
  // Spare capacity hides an overrun from the sanitizers, so these check.
  T& operator[](int index) {
    assert(index >= 0 && index < size());
    return data()[index];
  }
  const T& operator[](int index) const {
    assert(index >= 0 && index < size());
    return data()[index];
  }

  void clear() { size_ = 0; }
  void pop() {
    assert(!empty());
    --size_;
  }

  void reserve(std::size_t capacity) {
    if (capacity > capacity_) grow(std::max(capacity, capacity_ + capacity_ / 2 + 4), sizeof(T));
  }

  void push(T item) {
    reserve(size_ + 1);
    data()[size_++] = item;
  }

  void append(std::span<const T> items) {
    reserve(size_ + items.size());
    std::ranges::copy(items, end());
    size_ += items.size();
  }

  /// Sets the size and keeps the contents.
  T* resize(std::size_t size) {
    reserve(size);
    size_ = size;
    return data();
  }

  /// Sets the size and forgets the contents.
  T* renew(std::size_t size) {
    if (size > capacity_) replace(size, sizeof(T));
    size_ = size;
    return data();
  }

  T* assign(std::size_t size, T value) {
    std::fill_n(renew(size), size, value);
    return data();
  }
};

/// Room that is on the stack for up to N items, which it never initialises.
template <class T, std::size_t N>
class SmallBuffer {
 public:
  explicit SmallBuffer(std::size_t size) { data_ = size <= N ? few_.data() : many_.renew(size); }
  SmallBuffer(const SmallBuffer&) = delete;
  SmallBuffer& operator=(const SmallBuffer&) = delete;

  [[nodiscard]] T* data() const { return data_; }

 private:
  union {
    std::array<T, N> few_;
  };
  Buffer<T> many_;
  T* data_;
};

}  // namespace gamemath
