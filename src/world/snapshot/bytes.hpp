#pragma once

#include "math/vec2.hpp"
#include "support/buffer.hpp"
#include "support/failure.hpp"
#include "support/simd.hpp"

namespace gamemath {

// A snapshot is little-endian numbers with no padding, in sections that each have a length and a checksum.
// FORMAT.md describes the format.
static_assert(std::endian::native == std::endian::little && sizeof(Vec2) == 2 * sizeof(double));

namespace failures {

inline constexpr Failure kDamagedSnapshot{"snapshot.bytes is cut short or damaged"};

}  // namespace failures

using Bytes = std::span<const std::uint8_t>;

template <class T>
concept Field = std::is_arithmetic_v<T> || std::is_same_v<T, Vec2>;

template <Field T>
Bytes bytesOf(const T* items, int count) {
  return {reinterpret_cast<const std::uint8_t*>(items), count * sizeof(T)};
}

bool areSame(Bytes a, Bytes b);

/// Refuses the snapshot unless this holds.
inline void expect(bool sound) {
  if (!sound) [[unlikely]]
    fail(failures::kDamagedSnapshot);
}

/// Whole sections in a row, and the sum of their checksums.
struct Sections {
  Bytes bytes;
  std::uint32_t checksums = 0;
};

class ByteWriter {
 public:
  /// Empties `bytes`, and writes there.
  explicit ByteWriter(Buffer<std::uint8_t>& bytes) : bytes_(bytes) { bytes_.clear(); }

  [[nodiscard]] int size() const { return bytes_.size(); }
  /// The sum of the checksums of the sections so far.
  [[nodiscard]] std::uint32_t checksums() const { return checksums_; }

  /// Adds that many bytes, for the caller to fill.
  std::uint8_t* extend(std::size_t count) {
    const std::size_t before = bytes_.size();
    return bytes_.resize(before + count) + before;
  }

  template <Field... T>
  [[gnu::always_inline]] void put(T... fields) {
    std::uint8_t* at = extend((sizeof(T) + ...));
    ((store(at, fields), at += sizeof(T)), ...);
  }
  void putBytes(Bytes bytes) { bytes_.append(bytes); }
  void putSections(Sections sections) {
    putBytes(sections.bytes);
    checksums_ += sections.checksums;
  }

  void beginSection();
  void endSection();

 private:
  Buffer<std::uint8_t>& bytes_;
  int sectionStart_ = 0;
  std::uint32_t checksums_ = 0;
};

/// Refuses the snapshot rather than read past the end.
class ByteReader {
 public:
  explicit ByteReader(Bytes bytes) : rest_(bytes) {}

  [[nodiscard]] Bytes rest() const { return rest_; }
  [[nodiscard]] bool atEnd() const { return rest_.empty(); }
  [[nodiscard]] std::uint32_t checksums() const { return checksums_; }

  Bytes takeBytes(std::size_t count) {
    expect(count <= rest_.size());
    return std::exchange(rest_, rest_.subspan(count)).first(count);
  }

  template <Field T>
  T take() {
    return load<T>(takeBytes(sizeof(T)).data());
  }

  /// A count of things to come that each take at least `leastBytes`. So memory may be set aside for them.
  int takeCount(std::size_t leastBytes) {
    const auto count = take<std::uint32_t>();
    expect(count <= rest_.size() / leastBytes);
    return static_cast<int>(count);
  }

  /// Never NaN.
  double takeNumber(double min, double max) {
    const auto number = take<double>();
    expect(min <= number && number <= max);
    return number;
  }
  Vec2 takeVector(double limit) { return {takeNumber(-limit, limit), takeNumber(-limit, limit)}; }
  /// Unit length, or zero.
  Vec2 takeDirection();

  template <Field T>
  void takeInto(Buffer<T>& items, int count) {
    const Bytes bytes = takeBytes(count * sizeof(T));
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(items.renew(count)));
  }

  /// The contents of the next section, once its checksum has been checked.
  ByteReader takeSection();
  /// Passes over these sections if they are what comes next, and returns whether they were.
  bool skip(Sections known);

 private:
  Bytes rest_;
  std::uint32_t checksums_ = 0;
};

}  // namespace gamemath
