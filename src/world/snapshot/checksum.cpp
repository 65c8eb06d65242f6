#include "world/snapshot/checksum.hpp"

#include "support/simd.hpp"

namespace gamemath {
namespace {

constexpr std::uint32_t kPrime1 = 0x9E3779B1;
constexpr std::uint32_t kPrime2 = 0x85EBCA77;
constexpr std::uint32_t kPrime3 = 0xC2B2AE3D;
constexpr std::uint32_t kPrime4 = 0x27D4EB2F;
constexpr std::uint32_t kPrime5 = 0x165667B1;

std::uint32_t mixed(std::uint32_t lane, const std::uint8_t* word) {
  return std::rotl(lane + load<std::uint32_t>(word) * kPrime2, 13) * kPrime1;
}

}  // namespace

std::uint32_t checksumOf(std::span<const std::uint8_t> bytes) {
  const std::uint8_t* at = bytes.data();
  const std::uint8_t* const end = at + bytes.size();
  std::uint32_t hash = kPrime5;
  if (bytes.size() >= 16) {
    std::uint32_t a = kPrime1 + kPrime2;
    std::uint32_t b = kPrime2;
    std::uint32_t c = 0;
    std::uint32_t d = -kPrime1;
    for (; end - at >= 16; at += 16) {
      a = mixed(a, at);
      b = mixed(b, at + 4);
      c = mixed(c, at + 8);
      d = mixed(d, at + 12);
    }
    hash = std::rotl(a, 1) + std::rotl(b, 7) + std::rotl(c, 12) + std::rotl(d, 18);
  }
  hash += static_cast<std::uint32_t>(bytes.size());
  for (; end - at >= 4; at += 4) hash = std::rotl(hash + load<std::uint32_t>(at) * kPrime3, 17) * kPrime4;
  for (; at != end; ++at) hash = std::rotl(hash + *at * kPrime5, 11) * kPrime1;
  hash = (hash ^ (hash >> 15)) * kPrime2;
  hash = (hash ^ (hash >> 13)) * kPrime3;
  return hash ^ (hash >> 16);
}

}  // namespace gamemath
