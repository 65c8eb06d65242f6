// What every module has: memory, a way to fail, and the mailbox.
#include <emscripten/stack.h>
#include <malloc.h>

#include <cstdlib>

#include "bridge/bridge.hpp"

/// Defined in host.js.
extern "C" {
[[noreturn]] void hostFail(const char* message, int error, double subject, double value);
void hostMemoryGrew();
/// From Emscripten's runtime.
void _emscripten_stack_restore(std::uintptr_t pointer);  // NOLINT(bugprone-reserved-identifier)
}

namespace {
std::size_t bytesInUse = 0;
}

// Every allocation passes here, so running out is an error and never an abort, and JS hears of each growth.
void* operator new(std::size_t size) {
  const std::size_t pages = __builtin_wasm_memory_size(0);
  void* block = std::malloc(size);
  if (__builtin_wasm_memory_size(0) != pages) hostMemoryGrew();
  if (block == nullptr) gamemath::fail(gamemath::failures::kOutOfMemory);
  bytesInUse += malloc_usable_size(block);
  return block;
}

void operator delete(void* block) noexcept {
  bytesInUse -= malloc_usable_size(block);
  std::free(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace gamemath {

void fail(Failure failure, double subject, double value) {
  hostFail(failure.message, static_cast<int>(failure.error), subject, value);
}

void resetStack() { _emscripten_stack_restore(emscripten_stack_get_base()); }

EMSCRIPTEN_BINDINGS(host) {
  expose("mailboxAddress", [] { return addressOf(mailbox.data()); });
  expose("bytesInUse", [] { return static_cast<double>(bytesInUse); });
}

}  // namespace gamemath
