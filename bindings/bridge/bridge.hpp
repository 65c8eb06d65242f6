#pragma once

// How a module's functions meet JS. docs/architecture.md draws it.

#include <emscripten/bind.h>

#include <array>
#include <optional>

#include "bridge/records.hpp"

namespace gamemath {

/// Holds the record of a call's arguments, and then that of its results.
alignas(16) inline constinit std::array<char, 1024> mailbox{};

inline std::uintptr_t addressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

/// An object whose address JS keeps.
template <class T>
T& objectAt(std::uintptr_t address) {
  return *reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// The record that JS sent with this call.
template <class Record>
Record received() {
  static_assert(std::is_trivially_copyable_v<Record> && sizeof(Record) <= sizeof mailbox);
  return load<Record>(mailbox.data());
}

template <class Record>
void reply(const Record& record) {
  static_assert(std::is_trivially_copyable_v<Record> && sizeof(Record) <= sizeof mailbox);
  store(mailbox.data(), record);
}

template <class Record>
bool replyIf(const std::optional<Record>& record) {
  if (record) reply(*record);
  return record.has_value();
}

/// Frees the copies of this call's columns and arrays, after a call that was sent unusually much.
void releaseStaged();

/// Frees the whole stack, so the function that calls it must have no frame there.
void resetStack();

/// A call that ended in a trap, or in an overflow of the engine's stack, has not given its frames back. JS
/// never calls in while another call runs, so each may start with the whole stack.
template <class Lambda, class Result, class... Arguments>
auto withWholeStack(Result (* /*signature*/)(Arguments...)) {
  return +[](Arguments... arguments) {
    if constexpr ((std::is_arithmetic_v<Arguments> && ...) && !std::is_class_v<Result>) resetStack();
    [[clang::noinline]] return Lambda{}(arguments...);
  };
}

/// Binds a function or a lambda with Embind. Only a lambda starts with the whole stack, so each module that
/// can fail binds its main calls as lambdas.
template <class Function>
void expose(const char* name, Function function) {
  if constexpr (std::is_class_v<Function>)
    emscripten::function(name, withWholeStack<Function>(+function));
  else
    emscripten::function(name, function);
}

}  // namespace gamemath
