#include <cstdio>
#include <cstdlib>

#include "call_sequence.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (const char* broken = gamemath::testing::playCalls({bytes, size})) {
    std::puts(broken);
    std::abort();
  }
  return 0;
}
