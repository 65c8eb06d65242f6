#include <cstdio>
#include <cstdlib>

#include "collision/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (const char* broken = gamemath::testing::brokenProperty({bytes, size})) {
    std::puts(broken);
    std::abort();
  }
  return 0;
}
