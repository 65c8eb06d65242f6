#include <cstdio>
#include <cstdlib>

#include "world/forgery.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace gamemath::testing;
  if (const char* fault = offer(forge({bytes, size})).fault) {
    std::puts(fault);
    std::abort();
  }
  return 0;
}
