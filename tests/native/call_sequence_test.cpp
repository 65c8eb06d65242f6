#include "call_sequence.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "host.hpp"

using namespace gamemath::testing;

TEST_CASE("any run of calls on exact coincidences keeps the core's promises") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    Dice dice(seed);
    std::vector<std::uint8_t> bytes(600);
    for (std::uint8_t& byte : bytes) byte = dice.below(256);
    const char* broken = playCalls(bytes);
    CAPTURE(seed, broken);
    REQUIRE(broken == nullptr);
  }
}
