#pragma once

#include <emscripten/bind.h>

#include <array>
#include <cstdint>

#include "math/vec2.hpp"

/// Defined in host.js.
extern "C" void hostExposePlain(const char* name, void* function);

namespace gamemath {

/// Numbers that JS and C++ pass to each other, where arguments or one result would not do.
extern std::array<double, 64> mailbox;

inline std::uintptr_t addressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

inline Vec2 receive(int at) { return {mailbox[at], mailbox[at + 1]}; }

inline void reply(Vec2 value, int at = 0) {
  mailbox[at] = value.x;
  mailbox[at + 1] = value.y;
}

/// Binds a function or a lambda with Embind.
template <class Function>
void expose(const char* name, Function function) {
  emscripten::function(name, +function);
}

/// Also offers a numbers-only function as a plain wasm function, which JS calls several times faster.
template <class Function>
void exposeHot(const char* name, Function function) {
  expose(name, function);
  hostExposePlain(name, reinterpret_cast<void*>(+function));
}

}  // namespace gamemath
