#pragma once

namespace gamemath {

/// A value that the compiler cannot see through. V8 builds a constant vector anew at each use inside a loop,
/// but keeps in a register one that was held before it.
template <class T>
T held(T value) {
  const volatile T copy = value;
  return copy;
}

}  // namespace gamemath
