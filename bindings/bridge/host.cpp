// What every module has: memory, a way to fail, and the mailbox.
#include <cstdlib>

#include "bridge/bridge.hpp"

/// Defined in host.js.
extern "C" {
[[noreturn]] void hostFail(const char* message, int error, double subject, double value);
void hostMemoryGrew();
}

// Every allocation passes here, so running out is an error and never an abort, and JS hears of each growth.
void* operator new(std::size_t size) {
  const std::size_t pages = __builtin_wasm_memory_size(0);
  void* block = std::malloc(size);
  if (__builtin_wasm_memory_size(0) != pages) hostMemoryGrew();
  if (block == nullptr) gamemath::fail(gamemath::failures::kOutOfMemory);
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace gamemath {

void fail(Failure failure, double subject, double value) {
  hostFail(failure.message, static_cast<int>(failure.error), subject, value);
}

EMSCRIPTEN_BINDINGS(host) {
  expose("mailboxAddress", [] { return addressOf(mailbox.data()); });
}

}  // namespace gamemath
