#pragma once

#include <emscripten/bind.h>

#include <array>
#include <cstdint>
#include <optional>

#include "math/vec2.hpp"
#include "support/simd.hpp"

/// Defined in host.js.
extern "C" void hostExposePlain(const char* name, void* function);

namespace gamemath {

/// Numbers that JS and C++ pass to each other, where arguments or one result would not do.
inline constinit std::array<double, 64> mailbox{};

inline std::uintptr_t addressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

/// A struct of doubles.
template <class T = Vec2>
T receive(int at) {
  return load<T>(&mailbox[at]);
}

template <class T>
void reply(const T& value, int at = 0) {
  store(&mailbox[at], value);
}

template <class T>
bool replyIf(const std::optional<T>& value) {
  if (value) reply(*value);
  return value.has_value();
}

/// Tells JS where some columns are, from `at` on.
template <class... Columns>
void replyColumns(int at, const Columns&... columns) {
  ((mailbox[at++] = double(addressOf(columns.data()))), ...);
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
