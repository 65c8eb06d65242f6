#pragma once

// Invariants are plain `assert`s: on in the native tests and the fuzzers, off in wasm. They are for faults
// in the core. What a caller can get wrong is a `fail`.
#include <cassert>

namespace gamemath {

/// Guards checks that need statements of their own, such as a walk over a whole tree.
#ifdef NDEBUG
constexpr bool kValidating = false;
#else
constexpr bool kValidating = true;
#endif

}  // namespace gamemath
