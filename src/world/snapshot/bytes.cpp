#include "world/snapshot/bytes.hpp"

#include "world/snapshot/checksum.hpp"

namespace gamemath {
namespace {

/// How far the square of a unit vector's length may be from 1.
constexpr double kUnitTolerance = 1e-6;

}  // namespace

// Emscripten's memcmp takes a byte or a word at a time.
bool areSame(Bytes a, Bytes b) {
  constexpr std::size_t kStride = 4 * sizeof(I32x4);
  if (a.size() != b.size()) return false;
  std::size_t at = 0;
  for (; at + kStride <= a.size(); at += kStride) {
    const auto differences = [&](std::size_t part) {
      return load<I32x4>(&a[at + part * sizeof(I32x4)]) ^ load<I32x4>(&b[at + part * sizeof(I32x4)]);
    };
    if (laneBits((differences(0) | differences(1) | differences(2) | differences(3)) != 0) != 0) return false;
  }
  return std::ranges::equal(a.subspan(at), b.subspan(at));
}

void ByteWriter::beginSection() {
  put(std::uint32_t{}, std::uint32_t{});
  sectionStart_ = size();
}

void ByteWriter::endSection() {
  const Bytes contents(bytes_.begin() + sectionStart_, bytes_.end());
  const std::array header{static_cast<std::uint32_t>(contents.size()), checksumOf(contents)};
  store(bytes_.begin() + sectionStart_ - sizeof header, header);
  checksums_ += header[1];
}

Vec2 ByteReader::takeDirection() {
  const auto direction = take<Vec2>();
  expect(direction == Vec2{} || std::abs(lengthSq(direction) - 1) <= kUnitTolerance);
  return direction;
}

ByteReader ByteReader::takeSection() {
  const auto size = take<std::uint32_t>();
  const auto checksum = take<std::uint32_t>();
  const Bytes contents = takeBytes(size);
  expect(checksumOf(contents) == checksum);
  checksums_ += checksum;
  return ByteReader(contents);
}

bool ByteReader::skip(Sections known) {
  if (known.bytes.size() > rest_.size() || !areSame(known.bytes, rest_.first(known.bytes.size())))
    return false;
  takeBytes(known.bytes.size());
  checksums_ += known.checksums;
  return true;
}

}  // namespace gamemath
