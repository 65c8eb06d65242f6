#include "host.hpp"

#include <cstdlib>

#include "support/failure.hpp"

/// Defined in host.js.
extern "C" {
[[noreturn]] void hostFail(int failure, double subject, double value);
void hostMemoryGrew();
}

// Every allocation passes here, so running out is an error and never an abort, and JS hears of each growth.
void* operator new(std::size_t size) {
  const std::size_t pages = __builtin_wasm_memory_size(0);
  void* block = std::malloc(size);
  if (__builtin_wasm_memory_size(0) != pages) hostMemoryGrew();
  if (block == nullptr) gamemath::fail(gamemath::Failure::OutOfMemory);
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

// Embind prints a type's address in the message for an unbound type. There are none, and this keeps
// printf, 3 kB after gzip, out of the module.
extern "C" int siprintf(char* text, const char* /*format*/, ...) { return *text = 0; }

// Nothing bound here takes these types. Defining their registrations keeps their JS converters out.
// NOLINTBEGIN(bugprone-reserved-identifier)
namespace emscripten::internal {
extern "C" {
void _embind_register_std_string(TYPEID, const char*) {}
void _embind_register_std_wstring(TYPEID, size_t, const char*) {}
void _embind_register_memory_view(TYPEID, unsigned, const char*) {}
void _embind_register_bigint(TYPEID, const char*, size_t, int64_t, uint64_t) {}
}
}  // namespace emscripten::internal
// NOLINTEND(bugprone-reserved-identifier)

namespace gamemath {

void fail(Failure failure, double subject, double value) {
  hostFail(static_cast<int>(failure), subject, value);
}

EMSCRIPTEN_BINDINGS(host) {
  expose("mailboxAddress", [] { return addressOf(mailbox.data()); });
  expose("transferAddress", [] {
    // Results leave through this window; js/memory.js has its size.
    alignas(16) static std::array<char, 16384> window;
    return addressOf(window.data());
  });
}

}  // namespace gamemath
