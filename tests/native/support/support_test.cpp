#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "host.hpp"
#include "support/block.hpp"
#include "support/simd.hpp"
#include "support/sort.hpp"

using namespace gamemath;
using namespace gamemath::testing;

TEST_CASE("a buffer keeps its items as it grows, and when it is refused") {
  Buffer<int> buffer;
  std::vector<int> expected;
  for (int k = 0; k < 1000; ++k) {
    buffer.push(k * k);
    expected.push_back(k * k);
  }
  REQUIRE(failureOf([&] { buffer.reserve(SIZE_MAX / 4); }) == failures::kOutOfMemory);
  REQUIRE(std::ranges::equal(buffer, expected));
}

TEST_CASE("a copy of a block's bytes is a copy of its arrays") {
  struct Header {
    Extent<int> numbers;
  };
  const std::array numbers{3, 1, 4};
  Block block;
  startBlock<Header>(block);
  const Extent<int> extent = appendTo(block, numbers.data(), 3);
  headerOf<Header>(block).numbers = extent;

  Block copy;
  copy.append(block);
  block = {};
  const Header& header = headerOf<Header>(copy);
  REQUIRE(std::ranges::equal(std::span(header.numbers.in(&header), 3), numbers));
}

TEST_CASE("the radix sort is a stable sort by the chosen bits") {
  Dice dice(1);
  Buffer<std::uint64_t> scratch;
  for (int round = 0; round < 100; ++round) {
    std::vector<std::uint64_t> items(dice.below(600));
    for (auto& item : items) item = std::uint64_t(dice.below(1 << 30)) << 30 | dice.below(1 << 30);
    const int firstBit = dice.below(30);
    const int bits = dice.below(30);
    auto expected = items;
    std::ranges::stable_sort(expected, {},
                             [&](std::uint64_t item) { return (item >> firstBit) % (1ULL << bits); });
    radixSort(items, firstBit, bits, scratch);
    REQUIRE(items == expected);
  }
}

TEST_CASE("packing keeps the chosen lanes, in order") {
  for (unsigned bits = 0; bits < 16; ++bits) {
    std::vector<std::int32_t> expected;
    for (int lane = 0; lane < 4; ++lane) {
      if (((bits >> lane) & 1) != 0) expected.push_back(10 + lane);
    }
    std::vector<std::int32_t> packed(4);
    packed.resize(storePacked(packed.data(), kLanes + 10, bits));
    REQUIRE(packed == expected);
  }
}
